import { is } from 'drizzle-orm';
import { PgTransaction } from 'drizzle-orm/pg-core';
import type { Database } from '../../adapters/database/database';
import type { Context } from '../../context';
import { newsSince, type Cursor } from './changes';
import { Mirror } from './mirror';

/** A context for reading only. Nothing that is sold is priced or counted from its mirror. */
export interface Browsing extends Context {
  mirror?: Mirror;
}

type Follow = (ctx: Context) => Promise<Mirror>;

/**
 * Each caller gets the mirror as of a moment after it called, so it sees all that any server had committed by then.
 * Those that call while one look at the database is under way share the next.
 */
function follower(): Follow {
  let mirror = new Mirror();
  let seen: Cursor | undefined;
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<Mirror> | undefined;

  async function catchUp(ctx: Context): Promise<Mirror> {
    next = undefined;
    const { cursor, changes } = await newsSince(ctx, seen);
    if (changes && !mirror.isWorn) {
      await mirror.apply(ctx, changes);
    } else {
      [mirror, seen] = [new Mirror(), undefined];
      await mirror.fill(ctx);
    }
    seen = cursor;
    return mirror;
  }

  return (ctx) => {
    if (!next) {
      next = running.then(() => catchUp(ctx));
      // Its callers hear of a failure. The look after it starts from the same cursor.
      running = next.catch(() => undefined);
    }
    return next;
  };
}

const followers = new WeakMap<Database, Follow>();

/** Adds the mirror, brought up to date. There is none with `CACHE=off`, or in a transaction, which has its own view. */
export async function withMirror(ctx: Browsing): Promise<Browsing> {
  if (ctx.mirror || !ctx.settings.cache || is(ctx.db, PgTransaction)) return ctx;
  const follow = followers.get(ctx.db) ?? follower();
  followers.set(ctx.db, follow);
  return { ...ctx, mirror: await follow(ctx) };
}

/** For an answer that is the same for everyone, and depends on the catalogue alone. */
export const remembered = <Answer>(
  { mirror }: Browsing,
  key: string,
  work: () => Promise<Answer>,
): Promise<Answer> => (mirror ? mirror.remember(key, work) : work());
