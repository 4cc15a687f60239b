import { realpathSync } from 'node:fs';
import { ensureBuilt } from './lib/built.mjs';
import { inProject } from './lib/run.mjs';

// An install from a git address runs no script but this one. npm also runs it after every install in a checkout,
// where nobody has asked for a build.
const { npm_config_local_prefix: installingInto = inProject(), npm_config_global: global } = process.env;
if (global === 'true' || realpathSync(installingInto) !== realpathSync(inProject())) ensureBuilt();
