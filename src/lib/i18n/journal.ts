import * as english from './en/journal';
import { area } from './language';

export const { journal } = area(english, (hindi) => hindi.journal);
