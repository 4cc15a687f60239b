import { deliveryState } from './catalog';
import { fields, text, type Input } from './fields';

export const shareQuery = fields({ variantId: text('Variant', 100), state: deliveryState });
export type ShareQuery = Input<typeof shareQuery>;
