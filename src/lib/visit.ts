import type { UnknownAction } from '@reduxjs/toolkit';
import { SNAPSHOT } from '../../contract/snapshots';
import type { FailedRequest } from '../../contract/wire/support';

export interface Step {
  action: UnknownAction;
  before: unknown;
  route: string;
  at: number;
}

/** The end of this visit, for a support snapshot. It stays in memory unless the person sends it. */
export const visit = { steps: [] as Step[], failures: [] as FailedRequest[], crash: undefined as unknown };

export function keepLatest<Entry>(entries: Entry[], entry: Entry): void {
  if (entries.push(entry) > SNAPSHOT.steps) entries.shift();
}
