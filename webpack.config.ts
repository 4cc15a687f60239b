import path from 'node:path';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import CompressionPlugin from 'compression-webpack-plugin';
import HtmlPlugin from 'html-webpack-plugin';
import CssPlugin from 'mini-css-extract-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import {
  BannerPlugin,
  Compilation,
  NormalModuleReplacementPlugin,
  optimize,
  sources,
  type Compiler,
  type Configuration,
} from 'webpack';
import type { Configuration as DevServer } from 'webpack-dev-server';

const isDev = process.env.NODE_ENV === 'development';
const inProject = (place: string): string => path.resolve(__dirname, place);

const typescript = { test: /\.tsx?$/, exclude: /node_modules/, loader: 'swc-loader' };
const withRefresh = { jsc: { transform: { react: { development: isDev, refresh: isDev } } } };

const shared: Configuration = {
  mode: isDev ? 'development' : 'production',
  context: __dirname,
  resolve: { extensions: ['.ts', '.tsx', '.js'] },
  cache: { type: 'filesystem', buildDependencies: { config: [__filename, inProject('.swcrc')] } },
  stats: 'errors-warnings',
};

// The server writes its settings and the style nonce into the page, so it serves that even in development.
const devServer: DevServer = {
  host: '127.0.0.1',
  port: process.env.PORT,
  static: false,
  client: { overlay: false },
  devMiddleware: { index: false, writeToDisk: (file) => file.endsWith('index.html') },
  proxy: [
    {
      context: (address) => !address.startsWith('/assets/'),
      target: `http://127.0.0.1:${process.env.SERVER_PORT}`,
    },
  ],
};

const name = isDev ? 'assets/[name]' : 'assets/[name].[contenthash:10]';
const compressible = /assets\/.*\.(js|css|svg)$/;

/** Writes down the scripts of each named chunk, for the server to name in a page and for the budgets to weigh. */
function listChunks(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('listChunks', (compilation) =>
    compilation.hooks.processAssets.tap(
      { name: 'listChunks', stage: Compilation.PROCESS_ASSETS_STAGE_REPORT },
      () => {
        const chunks = [...compilation.namedChunkGroups].map(([name, group]) => [
          name,
          group.getFiles().filter((file) => file.endsWith('.js')),
        ]);
        compilation.emitAsset(
          'chunks.json',
          new sources.RawSource(JSON.stringify(Object.fromEntries(chunks))),
        );
      },
    ),
  );
}

// Webpack's own minifier has written invalid JavaScript.
const minimizer = [
  new TerserPlugin({
    minify: TerserPlugin.swcMinify,
    terserOptions: { ecma: 2020, compress: { passes: 3 } },
  }),
];

const client: Configuration = {
  ...shared,
  name: 'client',
  target: ['web', 'es2022'],
  entry: './src/index.tsx',
  // The faster kinds of source map need eval, which the Content-Security-Policy forbids.
  devtool: isDev && 'cheap-module-source-map',
  output: {
    path: inProject(isDev ? '.cache/client' : 'dist/client'),
    publicPath: '/',
    filename: `${name}.js`,
    assetModuleFilename: 'assets/[name].[contenthash:10][ext]',
    hotUpdateChunkFilename: 'assets/[id].[fullhash].hot-update.js',
    hotUpdateMainFilename: 'assets/[runtime].[fullhash].hot-update.json',
    clean: !isDev && { keep: /^(draw|first)\.js$/ },
  },
  module: {
    rules: [
      { ...typescript, options: withRefresh },
      { test: /\.css$/, use: [CssPlugin.loader, 'css-loader'] },
      { test: /\.(svg|webp|woff2)$/, type: 'asset/resource' },
      {
        resourceQuery: /cut=/,
        loader: inProject('scripts/lib/fontCut.mjs'),
        generator: { filename: 'assets/cut-[name].[contenthash:10][ext]' },
      },
    ],
  },
  plugins: [
    new HtmlPlugin({ template: 'public/index.html' }),
    // Chrome then compiles these on another thread as they arrive, and not function by function as the page wakes.
    !isDev &&
      new BannerPlugin({
        ...{ banner: '//# allFunctionsCalledOnLoad', raw: true, test: /\/(main|home|product)\.\w+\.js$/ },
        stage: Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
      }),
    new CssPlugin({ filename: `${name}.css` }),
    new NormalModuleReplacementPlugin(
      /ButtonBase.TouchRipple\.m?js$/,
      inProject('src/app/theme/noRipple.mjs'),
    ),
    !isDev && listChunks,
    isDev && new ReactRefreshPlugin({ overlay: false }),
    !isDev && new CompressionPlugin({ test: compressible, minRatio: Infinity }),
    !isDev &&
      new CompressionPlugin({
        test: compressible,
        minRatio: Infinity,
        algorithm: 'brotliCompress',
        filename: '[path][base].br',
      }),
  ],
  optimization: {
    minimizer,
    ...(!isDev && { moduleIds: 'size', chunkIds: 'size', mangleExports: 'size' }),
    // One file compresses much better than its parts, so these share nothing with other pages.
    splitChunks: {
      chunks: (chunk) => !chunk.canBeInitial() && !['home', 'product', 'routes'].includes(chunk.name ?? ''),
    },
  },
  performance: false,
  devServer,
};

/** The script that the server writes into each page that it draws. */
const first: Configuration = {
  ...shared,
  name: 'first',
  target: client.target,
  entry: './src/first.ts',
  output: { path: inProject('dist/client'), filename: 'first.js' },
  module: { rules: [typescript] },
  optimization: { minimizer },
};

/** The client once more, for the server to draw the front pages with. */
const draw: Configuration = {
  ...shared,
  name: 'draw',
  target: 'node20.19',
  entry: './src/draw.tsx',
  resolve: { ...shared.resolve, conditionNames: ['module', '...'] },
  output: { path: inProject('dist/client'), filename: 'draw.js', library: { type: 'commonjs' } },
  module: {
    rules: [
      typescript,
      // Nothing else that loads lazily is drawn at first, so it is left out.
      { test: typescript.test, exclude: /(routes.front|i18n.language)\.ts$/, parser: { import: false } },
    ],
  },
  plugins: [new optimize.LimitChunkCountPlugin({ maxChunks: 1 })],
  optimization: { minimize: false },
};

const server: Configuration = {
  ...shared,
  name: 'server',
  target: 'node20.19',
  entry: './server/main.ts',
  devtool: false,
  output: { path: inProject('dist'), filename: 'server.js' },
  // One file, in which a module that is imported lazily runs only then.
  module: {
    rules: [typescript],
    parser: { javascript: { dynamicImportMode: 'eager', createRequire: false } },
  },
  externals: /^(?![a-z]:)[@a-z]/,
  externalsType: 'commonjs',
  node: { __dirname: false },
  optimization: { minimize: false },
};

export default isDev ? [client, server] : [client, first, draw, server];
