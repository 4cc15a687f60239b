import { DAY } from '../calendar';
import { fields, whole } from './fields';
import { says } from './messages';

export const clockRequest = fields({
  /** Of the real time, so that 0 puts the clock right. */
  aheadSeconds: whole('Seconds ahead', 0, (366 * DAY) / 1000).required(says.required),
});
