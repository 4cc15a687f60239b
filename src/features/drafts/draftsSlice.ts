import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { sessionExpired, userChanged } from '../auth/authSlice';

export type Draft = Record<string, string>;

interface Owned {
  ownerId: string | null;
  forms: Record<string, object>;
}

/** What was typed into a form and not yet saved, so that it outlives a reload. It ends when its owner signs out. */
interface Drafts extends Owned {
  /** Those of a session that ran out. Nothing draws them, and only their owner's next sign-in brings them back. */
  parked?: Owned;
}

/** Starts the name of a draft that a guest signs in to send, and that so becomes theirs. */
export const SIGN_IN_TO_SEND = 'toSend:';

const toSend = (forms: Owned['forms']): Owned['forms'] =>
  Object.fromEntries(Object.entries(forms).filter(([name]) => name.includes(SIGN_IN_TO_SEND)));

export const draftsSlice = createSlice({
  name: 'drafts',
  initialState: (): Drafts => ({ ownerId: null, forms: {} }),
  reducers: {
    draftTyped(state, { payload }: PayloadAction<{ form: string; values: object }>) {
      state.forms[payload.form] = payload.values;
    },
    draftDropped(state, { payload: form }: PayloadAction<string>) {
      delete state.forms[form];
    },
  },
  extraReducers: (builder) =>
    builder
      .addCase(sessionExpired, (state) => {
        const { ownerId, forms } = state;
        return ownerId ? { ownerId: null, forms: {}, parked: { ownerId, forms } } : state;
      })
      .addCase(userChanged, (state, { payload: user }) => {
        // A local user knows its Firebase id, and not yet its own.
        const ownerId = user && (user.firebaseUid ?? user.id);
        if (ownerId === state.ownerId) return state;
        const parked = state.parked?.ownerId === ownerId ? state.parked.forms : {};
        return { ownerId, forms: { ...parked, ...(state.ownerId === null && toSend(state.forms)) } };
      }),
  selectors: {
    selectDraft: (state, form: string): object | undefined => state.forms[form],
  },
});

export const { draftTyped, draftDropped } = draftsSlice.actions;
export const { selectDraft } = draftsSlice.selectors;
