const { readFileSync } = require('node:fs');
const { createRequire, isBuiltin } = require('node:module');
const Runtime = require('jest-runtime').default;

const OF_TESTS = /\.test\.ts$|[\\/]server[\\/]testing[\\/]/;
const sourceMaps = new Map();

/**
 * Jest gives each test file a sandbox, in which it would load the whole server again and run it cold. Here only the
 * tests and their helpers are in the sandbox. What they import is loaded by Node, once for each worker.
 */
module.exports = class LoadsOnce extends Runtime {
  constructor(config, environment, resolver, transformer, ...rest) {
    super(config, environment, resolver, transformer, ...rest);
    const ownMaps = this.getSourceMaps();
    for (const [file, map] of sourceMaps) ownMaps.set(file, map);
    require.extensions['.ts'] = (module, file) => {
      const { code, sourceMapPath } = transformer.transformSource(file, readFileSync(file, 'utf8'), {});
      for (const maps of [sourceMaps, ownMaps]) maps.set(file, sourceMapPath);
      module._compile(code, file);
    };
  }

  requireModuleOrMock(from, name) {
    const outside = createRequire(from);
    const isShared =
      OF_TESTS.test(from) &&
      !isBuiltin(name) &&
      name !== '@jest/globals' &&
      !OF_TESTS.test(outside.resolve(name));
    return isShared ? outside(name) : super.requireModuleOrMock(from, name);
  }
};
