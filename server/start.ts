import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { systemClock } from './adapters/clock';
import { alone } from './adapters/database/alone';
import type { Connection } from './adapters/database/database';
import { migrate } from './adapters/database/migrations';
import { logFile } from './adapters/logFile';
import { startBackground } from './background';
import { CannotStart } from './cannotStart';
import type { Context } from './context';
import { withDarkroom } from './demo/darkroom';
import { seedDemo } from './demo/seed';
import { drainable, within } from './draining';
import { buildApp } from './http/app';
import { leaveKey, removeKey } from './modules/console/key';
import { checkKindOfMarket, foundMarket } from './modules/market/market';
import { withMirror } from './modules/mirror/current';
import { keepIndexCurrent } from './modules/search/indexing';
import { openContext } from './openContext';
import { addressOf, type Settings } from './settings';

export interface RunningMarket {
  address: string;
  /** Lets requests and jobs finish, for up to `patienceMs`. Cutting off what is left is as safe as a crash. */
  stop(patienceMs?: number): Promise<void>;
}

/** Both fit into the 30 seconds that supervisors commonly allow. The first outlasts a buyer's tries at a silent gateway. */
const PATIENCE_MS = { work: 22_000, closing: 5000 };

const OWN_HOST: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

function cannotListen({ host, port }: Settings, error: NodeJS.ErrnoException): never {
  throw new CannotStart(
    error.code === 'EADDRINUSE'
      ? `Port ${port} is already in use. Stop what is using it, or choose another with the PORT setting.`
      : `Cannot listen on ${host}, port ${port} (${error.code}). Check the HOST and PORT settings.`,
  );
}

/** Finds a busy port before anything is written, and before a minute goes on the demo shop. */
async function checkPort(settings: Settings): Promise<void> {
  const probe = createServer().listen(settings.port, settings.host);
  await once(probe, 'listening').catch((error: Error) => cannotListen(settings, error));
  await once(probe.close(), 'close');
}

async function prepare(
  ctx: Context,
  connection: Connection,
  progress: (step: string) => void,
): Promise<void> {
  const isNew = (await checkKindOfMarket(ctx)) === 'new';
  await keepIndexCurrent(ctx, progress);
  if (isNew) await (ctx.settings.demo ? seedDemo(ctx, progress) : foundMarket(ctx));
  if (!ctx.settings.databaseUrl) await ctx.jobs.reclaim('all');
  await connection.tidy?.();
}

export async function startMarket(
  settings: Settings,
  progress: (step: string) => void,
): Promise<RunningMarket> {
  await checkPort(settings);
  progress('Opening the database');
  const { ctx: opened, connection, close } = await openContext(settings, systemClock, migrate, logFile());
  const ctx = settings.demo ? { ...opened, files: withDarkroom(opened.files) } : opened;
  // A command opens PostgreSQL by itself. It needs the server only for the embedded database.
  const keyFolder = settings.databaseUrl ? undefined : settings.dataDir;
  try {
    if (keyFolder) await removeKey(keyFolder);
    await alone(settings.databaseUrl, 'start', () => prepare(ctx, connection, progress));

    await withMirror(ctx);
    const app = await buildApp(ctx);
    const drain = drainable(app.server);
    await app
      .listen({ port: settings.port, host: settings.host })
      .catch((error: Error) => cannotListen(settings, error));
    const { port } = app.server.address() as AddressInfo;
    if (keyFolder) await leaveKey(keyFolder, addressOf(OWN_HOST[settings.host] ?? settings.host, port));
    const stopBackground = startBackground(ctx, connection);
    return {
      address: addressOf(settings.host, port),
      async stop(patienceMs = PATIENCE_MS.work) {
        const ending = Promise.all([drain(), stopBackground(), keyFolder && removeKey(keyFolder)]);
        if (!(await within(patienceMs, ending))) ctx.log.warn('stopping, with work that has not finished');
        app.server.closeAllConnections();
        if (!(await within(PATIENCE_MS.closing, app.close().then(close))))
          ctx.log.warn('stopping, with the database still in use');
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}
