import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from './context';

interface Round<Asked, Answer> {
  all: Asked[];
  answers: Promise<(asked: Asked) => Answer>;
}

const gatherers = new WeakSet<Context>();

/** For work on many rows side by side: with this context, the `gathered` lookups of one turn share a query. */
export function gathering<Own extends Context>(ctx: Own): Own {
  const own = { ...ctx };
  gatherers.add(own);
  return own;
}

/** Makes a lookup of one thing out of a lookup of many. */
export function gathered<Asked, Answer>(
  lookUp: (ctx: Context, all: Asked[]) => Promise<(asked: Asked) => Answer>,
): (ctx: Context, asked: Asked) => Promise<Answer> {
  const rounds = new WeakMap<Context, Round<Asked, Answer>>();

  function openRound(ctx: Context): Round<Asked, Answer> {
    const all: Asked[] = [];
    const answers = nextTurn().then(() => {
      rounds.delete(ctx);
      return lookUp(ctx, all);
    });
    rounds.set(ctx, { all, answers });
    return { all, answers };
  }

  return async (ctx, asked) => {
    if (!gatherers.has(ctx)) return (await lookUp(ctx, [asked]))(asked);
    const { all, answers } = rounds.get(ctx) ?? openRound(ctx);
    all.push(asked);
    return (await answers)(asked);
  };
}
