import * as english from './en/problems';
import { area } from './language';

export const { problems } = area(english, (hindi) => hindi.problems);
