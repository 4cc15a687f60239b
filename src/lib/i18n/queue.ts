import * as english from './en/queue';
import { area } from './language';

export const { bench } = area(english, (hindi) => hindi.queue);
