import { createSelector, createSlice, isAnyOf } from '@reduxjs/toolkit';
import { sumOf } from '../../../contract/money';
import type { CartAddition } from '../../../contract/requests/cart';
import type { Cart } from '../../../contract/wire/cart';
import { cartApi } from '../../api/cart';
import type { Asked, Story } from '../../api/story';
import { sessionChecked, userChanged } from '../auth/authSlice';

/** A change that is shown already, and that the server has not answered yet. Dropping it rolls it back. */
type Change = { requestId: string } & (
  { kind: 'add'; quantity: number } | { kind: 'set'; lineId: string; quantity: number } | { kind: 'clear' }
);

/** The cart as the server last gave it, and what is on its way there. */
interface CartState extends Cart {
  pending: Change[];
  isDrawerOpen: boolean;
}

const initialState: CartState = {
  items: [],
  parcels: [],
  total: 0,
  itemCount: 0,
  earlierChoices: null,
  updatedAt: '',
  pending: [],
  isDrawerOpen: false,
};

const { getCart, addToCart, setCartQuantity, removeFromCart, clearCart } = cartApi.endpoints;
const changes = [addToCart, setCartQuantity, removeFromCart, clearCart] as const;

function withPending({ items: saved, parcels, earlierChoices, updatedAt, pending }: CartState): Cart {
  const items = saved
    .map((item) => {
      const last = pending.findLast(
        (change) => change.kind === 'clear' || (change.kind === 'set' && change.lineId === item.id),
      );
      return last ? { ...item, quantity: last.kind === 'clear' ? 0 : last.quantity } : item;
    })
    .filter(({ quantity }) => quantity > 0);
  const onTheirWay = sumOf(pending, (change) => (change.kind === 'add' ? change.quantity : 0));
  return {
    items,
    parcels: parcels.filter(({ artisan }) => items.some(({ artisanId }) => artisanId === artisan.id)),
    total: sumOf(items, ({ price, quantity }) => price * quantity),
    itemCount: sumOf(items, ({ quantity }) => quantity) + onTheirWay,
    earlierChoices,
    updatedAt,
  };
}

export const cartSlice = createSlice({
  name: 'cart',
  initialState,
  reducers: {
    itemAdded(state, { payload: { requestId, quantity = 1 } }: Asked<CartAddition>) {
      state.pending.push({ requestId, kind: 'add', quantity });
    },
    quantityChanged(
      state,
      { payload: { requestId, id, quantity } }: Asked<{ id: string; quantity: number }>,
    ) {
      state.pending.push({ requestId, kind: 'set', lineId: id, quantity });
    },
    itemRemoved(state, { payload: { requestId, id } }: Asked<{ id: string }>) {
      state.pending.push({ requestId, kind: 'set', lineId: id, quantity: 0 });
    },
    emptied(state, { payload: { requestId } }: Asked) {
      state.pending.push({ requestId, kind: 'clear' });
    },
    drawerOpened(state) {
      state.isDrawerOpen = true;
    },
    drawerClosed(state) {
      state.isDrawerOpen = false;
    },
  },
  extraReducers: (builder) =>
    builder
      .addMatcher(isAnyOf(userChanged, sessionChecked), () => initialState)
      .addMatcher(getCart.matchFulfilled, (state, { payload }) => ({ ...state, ...payload }))
      .addMatcher(isAnyOf(...changes.map((change) => change.matchFulfilled)), (state, { payload }) => {
        Object.assign(state, payload.cart);
      })
      .addMatcher(
        isAnyOf(...changes.flatMap((change) => [change.matchFulfilled, change.matchRejected])),
        (state, { meta }) => {
          state.pending = state.pending.filter(({ requestId }) => requestId !== meta.requestId);
        },
      ),
  selectors: {
    selectCart: createSelector([(state: CartState) => state], withPending),
    selectIsDrawerOpen: (state): boolean => state.isDrawerOpen,
  },
});

const { itemAdded, quantityChanged, itemRemoved, emptied } = cartSlice.actions;

export const cartStory: Story = {
  addToCart: itemAdded,
  setCartQuantity: quantityChanged,
  removeFromCart: itemRemoved,
  clearCart: emptied,
};

export const { drawerOpened, drawerClosed } = cartSlice.actions;
export const { selectCart, selectIsDrawerOpen } = cartSlice.selectors;
