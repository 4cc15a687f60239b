import * as english from './en/commissions';
import { area } from './language';

export const { commissions, quoting } = area(english, (hindi) => hindi.commissions);
