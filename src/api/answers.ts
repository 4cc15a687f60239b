import type { UnknownAction } from '@reduxjs/toolkit';
import type { Answer } from '../../contract/drawing';
import { api } from './api';

/** Puts answers into the cache. The modules of their endpoints must have loaded. */
export const answersGiven = (answers: Answer[]): UnknownAction =>
  api.util.upsertQueryEntries(answers as never[]);
