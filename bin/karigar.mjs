#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { checkNodeVersion } from '../scripts/lib/nodeVersion.mjs';

checkNodeVersion();
// An installed package comes built, and has neither the source nor the tools.
const isCheckout = existsSync(new URL('../webpack.config.ts', import.meta.url));
if (isCheckout) (await import('../scripts/lib/built.mjs')).ensureBuilt();
await import(new URL('../dist/server.js', import.meta.url).href);
