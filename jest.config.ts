import type { Config } from 'jest';

const NEEDS_EMULATOR = '\\.emulator\\.test\\.ts$';

// Reading a global is slow inside Jest's sandbox, and Drizzle and React read these at every turn.
const sandboxInjectedGlobals = ['Object', 'Array', 'Symbol', 'Math', 'JSON'];

const transform = { '\\.tsx?$': '@swc/jest' };

// Code that is loaded once would go stale under --watch, and uncounted under --coverage.
const loadsOnce = !process.argv.some((option) => /^--(watch|coverage)/.test(option));

const server = {
  transform,
  sandboxInjectedGlobals,
  ...(loadsOnce && { runtime: '<rootDir>/server/testing/runtime.cjs' }),
  displayName: 'server',
  roots: ['<rootDir>/server', '<rootDir>/contract', '<rootDir>/bench/market'],
  testPathIgnorePatterns: [NEEDS_EMULATOR],
};

const client = {
  transform,
  sandboxInjectedGlobals,
  displayName: 'client',
  roots: ['<rootDir>/src'],
  testEnvironment: '<rootDir>/src/testing/environment.ts',
  moduleNameMapper: { '\\.webp$': '<rootDir>/src/testing/picture.ts' },
  setupFilesAfterEnv: ['<rootDir>/src/testing/setup.ts'],
};

const firebase = {
  transform,
  displayName: 'firebase',
  roots: ['<rootDir>/server'],
  testRegex: NEEDS_EMULATOR,
};

const config: Config = {
  testTimeout: 180_000,
  // Each worker holds an embedded database of some 300 MB.
  maxWorkers: 2,
  workerIdleMemoryLimit: '1200MB',
  globalSetup: '<rootDir>/server/testing/globalSetup.ts',
  globalTeardown: '<rootDir>/server/testing/globalTeardown.ts',
  projects: process.env.TEST_FIREBASE_EMULATOR ? [firebase] : [server, client],
};

export default config;
