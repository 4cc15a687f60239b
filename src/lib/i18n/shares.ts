import * as english from './en/shares';
import { area } from './language';

export const { shares } = area(english, (hindi) => hindi.shares);
