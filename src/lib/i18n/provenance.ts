import * as english from './en/provenance';
import { area } from './language';

export const { provenance } = area(english, (hindi) => hindi.provenance);
