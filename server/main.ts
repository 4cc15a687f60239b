import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import manifest from '../package.json';
import { ADMIN_USAGE, runAdminCommand } from './adminCommand';
import { runBackupCommand } from './backupCommand';
import { CannotStart } from './cannotStart';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from './demo/accounts';
import { runDoctorCommand } from './doctorCommand';
import { runMoveCommand } from './moveCommand';
import { readPassword } from './readPassword';
import { runRestoreCommand } from './restoreCommand';
import { readSettings, type Settings } from './settings';
import { startMarket } from './start';
import { runVerifyCommand } from './verifyCommand';

const USAGE = `Usage: karigar [command]

  start                                      Serve the shop and its API (the default)
${ADMIN_USAGE}
  doctor                                     Say what stands between this market and going live
  verify                                     Check the books, and name what is wrong
  backup [FILE or FOLDER]                    Save the database and the pictures, while the market runs
  restore FILE [--overwrite]                 Bring a backup back, on either kind of database
  move-pictures                              Move the data folder's pictures to the S3 bucket
  version                                    Print the version
  help                                       Print this

The admin commands ask for the password, or read it from standard input.
Settings come from the environment and from .env in the current folder; .env.example lists them.`;

function welcome(address: string, demo: boolean): string {
  const accounts = DEMO_ACCOUNTS.map(({ email, name, role }) => `    ${email.padEnd(22)}${name} (${role})`);
  const demoLines = [`  Demo accounts, all with the password ${DEMO_PASSWORD}:`, ...accounts, ''];
  return ['', `  Karigar is open at ${address}`, '', ...(demo ? demoLines : [])].join('\n');
}

function ownSettings(): Settings {
  if (existsSync('.env')) process.loadEnvFile();
  return readSettings(process.env);
}

/** Where memory is plentiful, V8 lets the heap reach four times what is in use before it collects. */
function collectSooner(): void {
  const flag = '--heap-growing-percent';
  if (!process.execArgv.some((given) => given.startsWith(flag))) setFlagsFromString(`${flag}=50`);
}

async function start(): Promise<void> {
  collectSooner();
  const settings = ownSettings();
  const market = await startMarket(settings, (step) => console.log(`${step}…`));
  let stopped: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    // npm passes on the Ctrl+C that the terminal has already sent, so one stop can arrive twice.
    process.on(signal, () => {
      stopped ??= market.stop().then(() => process.exit(0));
    });
  }
  console.log(welcome(market.address, settings.demo));
}

const misuse = (problem: string): CannotStart => new CannotStart(`${problem}\n\n${USAGE}`);

/** The one file or folder that a command may be given. */
function placeIn(words: string[]): string | undefined {
  const unexpected = words.find((word, at) => at > 0 || word.startsWith('-'));
  if (unexpected !== undefined) throw misuse(`Unexpected argument "${unexpected}".`);
  return words[0];
}

function restore(words: string[]): Promise<string> {
  const file = placeIn(words.filter((word) => word !== '--overwrite'));
  if (!file) throw misuse('Name the backup to restore.');
  return runRestoreCommand(ownSettings(), file, words.includes('--overwrite'));
}

async function run([command = 'start', ...rest]: string[]): Promise<void> {
  if ([command, ...rest].some((word) => ['help', '--help', '-h'].includes(word))) return console.log(USAGE);
  if (command === 'admin') return console.log(await runAdminCommand(ownSettings(), rest, readPassword));
  if (command === 'backup') return console.log(await runBackupCommand(ownSettings(), placeIn(rest)));
  if (command === 'restore') return console.log(await restore(rest));
  if (rest.length > 0) throw misuse(`Unexpected argument "${rest.join(' ')}".`);
  if (['version', '--version'].includes(command)) return console.log(manifest.version);
  if (command === 'doctor') return console.log(await runDoctorCommand(ownSettings()));
  if (command === 'verify') return console.log(await runVerifyCommand(ownSettings()));
  if (command === 'move-pictures') return console.log(await runMoveCommand(ownSettings()));
  if (command === 'start') return start();
  throw misuse(`Unknown command "${command}".`);
}

run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof CannotStart ? error.message : error);
  process.exit(1);
});
