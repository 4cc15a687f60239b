import path from 'node:path';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import CompressionPlugin from 'compression-webpack-plugin';
import HtmlPlugin from 'html-webpack-plugin';
import CssPlugin from 'mini-css-extract-plugin';
import TerserPlugin from 'terser-webpack-plugin';
import type { Configuration } from 'webpack';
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
    clean: !isDev,
  },
  module: {
    rules: [
      { ...typescript, options: withRefresh },
      { test: /\.css$/, use: [CssPlugin.loader, 'css-loader'] },
      { test: /\.(svg|webp|woff2)$/, type: 'asset/resource' },
    ],
  },
  plugins: [
    new HtmlPlugin({ template: 'public/index.html' }),
    new CssPlugin({ filename: `${name}.css` }),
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
  // Webpack's own minifier has written invalid JavaScript.
  optimization: { minimizer: [new TerserPlugin()] },
  performance: false,
  devServer,
};

const server: Configuration = {
  ...shared,
  name: 'server',
  target: 'node20.19',
  entry: './server/main.ts',
  devtool: false,
  output: { path: inProject('dist'), filename: 'server.js' },
  // One file, in which a module that is imported lazily runs only then.
  module: { rules: [typescript], parser: { javascript: { dynamicImportMode: 'eager' } } },
  externals: /^(?![a-z]:)[@a-z]/,
  externalsType: 'commonjs',
  node: { __dirname: false },
  optimization: { minimize: false },
};

export default [client, server];
