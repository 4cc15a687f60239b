import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Static, TSchema } from '@sinclair/typebox';
import type { FastifyBaseLogger, FastifyInstance, FastifyTypeProvider } from 'fastify';
import type { ISchema } from 'yup';
import { Text } from '../../contract/wire/shapes';
import type { Context } from '../context';
import type { Expected } from './upload';

declare module 'fastify' {
  /** For the reference, where a request or an answer is a file. */
  interface FastifySchema {
    upload?: Expected;
    produces?: readonly string[];
  }
}

/** Requests are read by the yup schemas that the forms use; responses are written by compiled TypeBox ones. */
export interface ContractTypes extends FastifyTypeProvider {
  validator: this['schema'] extends ISchema<infer Input> ? Input : unknown;
  serializer: this['schema'] extends TSchema ? Static<this['schema']> : unknown;
}

export type Api = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, ContractTypes>;

export type Routes = (api: Api, ctx: Context) => void;

/** The answer of a route that has nothing to tell but that its work is done. */
export const done = (work: Promise<unknown>): Promise<{ ok: boolean }> => work.then(() => ({ ok: true }));

export const CSV_FILE = { produces: ['text/csv'], response: { 200: Text } };
