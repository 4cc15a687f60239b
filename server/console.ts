import type { ErrorBody } from '../contract/wire/shapes';
import { systemClock } from './adapters/clock';
import type { Prepare } from './adapters/database/migrations';
import { FolderInUse } from './adapters/dataFolder';
import { CannotStart } from './cannotStart';
import type { Context } from './context';
import { readKey, SECRET_HEADER, type ConsoleKey } from './modules/console/key';
import { openContext } from './openContext';
import { Refusal } from './refusals';
import type { Settings } from './settings';

export const NO_MARKET = 'This database holds no market. Check DATA_DIR or DATABASE_URL.';

export type AskServer = (route: string, body: object) => Promise<Response>;

const serverAt =
  ({ address, secret }: ConsoleKey): AskServer =>
  async (route, body) => {
    const answer = await fetch(`${address}/api/console/${route}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', [SECRET_HEADER]: secret },
      body: JSON.stringify(body),
    }).catch(() => {
      throw new CannotStart(
        `The server that holds the data folder does not answer at ${address}. Try again.`,
      );
    });
    if (!answer.ok) throw new CannotStart(((await answer.json()) as ErrorBody).error);
    return answer;
  };

interface Ways<Result> {
  prepare?: Prepare;
  directly(ctx: Context): Promise<Result>;
  throughServer(ask: AskServer): Promise<Result>;
}

/**
 * Does a command's work on the database itself if that can be opened, so that a key which a killed server left behind
 * sends nothing anywhere. Otherwise the server that holds the embedded database does it.
 */
export async function reachMarket<Result>(settings: Settings, ways: Ways<Result>): Promise<Result> {
  const way = await openContext(settings, systemClock, ways.prepare).catch(async (error: unknown) => {
    const key = error instanceof FolderInUse && (await readKey(settings.dataDir));
    if (!key) throw error;
    return key;
  });
  if (!('ctx' in way)) return ways.throughServer(serverAt(way));
  try {
    return await ways.directly(way.ctx);
  } catch (error) {
    throw error instanceof Refusal ? new CannotStart(error.message) : error;
  } finally {
    await way.close();
  }
}

/** For work that the server does at `route`, and answers with the same result. */
export const onMarket = <Result>(
  settings: Settings,
  route: string,
  body: object,
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> =>
  reachMarket(settings, {
    directly: work,
    throughServer: async (ask) => (await (await ask(route, body)).json()) as Result,
  });
