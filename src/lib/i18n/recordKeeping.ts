import * as english from './en/recordKeeping';
import { area } from './language';

export const { cards, making, certificates } = area(english, (hindi) => hindi.recordKeeping);
