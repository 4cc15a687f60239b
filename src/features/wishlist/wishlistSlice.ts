import { createSelector, createSlice, isAnyOf } from '@reduxjs/toolkit';
import type { Wishlist } from '../../../contract/wire/catalog';
import type { Asked, Story } from '../../api/story';
import { wishlistApi } from '../../api/wishlist';
import { sessionChecked, userChanged } from '../auth/authSlice';

/** The wishlist as the server last gave it, and the changes on their way there. Dropping one rolls it back. */
interface WishlistState extends Wishlist {
  pending: { requestId: string; productId: string; wished: boolean }[];
}

const initialState: WishlistState = { products: [], pending: [] };

const { getWishlist, addToWishlist, removeFromWishlist, clearWishlist } = wishlistApi.endpoints;
const changes = [addToWishlist, removeFromWishlist, clearWishlist] as const;

function wishedIds({ products, pending }: WishlistState): Set<string> {
  const ids = new Set(products.map(({ productId }) => productId._id));
  for (const { productId, wished } of pending) ids[wished ? 'add' : 'delete'](productId);
  return ids;
}

export const wishlistSlice = createSlice({
  name: 'wishlist',
  initialState,
  reducers: {
    itemAdded(state, { payload: { requestId, id } }: Asked<{ id: string }>) {
      state.pending.push({ requestId, productId: id, wished: true });
    },
    itemRemoved(state, { payload: { requestId, id } }: Asked<{ id: string }>) {
      state.pending.push({ requestId, productId: id, wished: false });
    },
    emptied(state, { payload: { requestId } }: Asked) {
      state.pending.push(
        ...[...wishedIds(state)].map((productId) => ({ requestId, productId, wished: false })),
      );
    },
  },
  extraReducers: (builder) =>
    builder
      .addMatcher(isAnyOf(userChanged, sessionChecked), () => initialState)
      .addMatcher(getWishlist.matchFulfilled, (state, { payload }) => ({ ...state, ...payload }))
      .addMatcher(isAnyOf(...changes.map((change) => change.matchFulfilled)), (state, { payload }) => {
        state.products = payload.wishlist.products;
      })
      .addMatcher(
        isAnyOf(...changes.flatMap((change) => [change.matchFulfilled, change.matchRejected])),
        (state, { meta }) => {
          state.pending = state.pending.filter(({ requestId }) => requestId !== meta.requestId);
        },
      ),
  selectors: {
    selectWishedIds: createSelector([(state: WishlistState) => state], wishedIds),
    selectWishes: (state): Wishlist['products'] => state.products,
  },
});

const { itemAdded, itemRemoved, emptied } = wishlistSlice.actions;

export const wishlistStory: Story = {
  addToWishlist: itemAdded,
  removeFromWishlist: itemRemoved,
  clearWishlist: emptied,
};

export const { selectWishedIds, selectWishes } = wishlistSlice.selectors;
