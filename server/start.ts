import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { alone } from './adapters/database/alone';
import type { Connection } from './adapters/database/database';
import { startBackground } from './background';
import { CannotStart } from './cannotStart';
import type { Context } from './context';
import { withDarkroom } from './demo/darkroom';
import { seedDemo } from './demo/seed';
import { buildApp } from './http/app';
import { leaveKey, removeKey } from './modules/console/key';
import { checkKindOfMarket, foundMarket } from './modules/market/market';
import { withMirror } from './modules/mirror/current';
import { keepIndexCurrent } from './modules/search/indexing';
import { openContext } from './openContext';
import { addressOf, type Settings } from './settings';

export interface RunningMarket {
  address: string;
  stop(): Promise<void>;
}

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
  await connection.tidy?.();
}

export async function startMarket(
  settings: Settings,
  progress: (step: string) => void,
): Promise<RunningMarket> {
  await checkPort(settings);
  progress('Opening the database');
  const { ctx: opened, connection, close } = await openContext(settings);
  const ctx = settings.demo ? { ...opened, files: withDarkroom(opened.files) } : opened;
  // A command opens PostgreSQL by itself. It needs the server only for the embedded database.
  const keyFolder = settings.databaseUrl ? undefined : settings.dataDir;
  try {
    if (keyFolder) await removeKey(keyFolder);
    await alone(settings.databaseUrl, 'start', () => prepare(ctx, connection, progress));

    await withMirror(ctx);
    const app = await buildApp(ctx);
    await app
      .listen({ port: settings.port, host: settings.host })
      .catch((error: Error) => cannotListen(settings, error));
    const { port } = app.server.address() as AddressInfo;
    if (keyFolder) await leaveKey(keyFolder, addressOf(OWN_HOST[settings.host] ?? settings.host, port));
    const stopBackground = startBackground(ctx, connection);
    return {
      address: addressOf(settings.host, port),
      async stop() {
        if (keyFolder) await removeKey(keyFolder);
        await Promise.all([app.close(), stopBackground()]);
        await close();
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}
