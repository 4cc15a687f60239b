process.env.VENDURE_DISABLE_TELEMETRY = 'true';
export const { default: vendure } = await import('@vendure/core');

/** Vendure with its defaults and its default search, on DATABASE_URL and PORT. Its jobs do not run until started. */
export const openVendure = ({ makeTables = false } = {}) =>
  vendure.bootstrap({
    logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Warn }),
    apiOptions: { hostname: '127.0.0.1', port: Number(process.env.PORT) },
    dbConnectionOptions: { type: 'postgres', url: process.env.DATABASE_URL, synchronize: makeTables },
    authOptions: {
      tokenMethod: 'bearer',
      superadminCredentials: { identifier: 'unused', password: crypto.randomUUID() },
    },
    paymentOptions: { paymentMethodHandlers: [vendure.dummyPaymentHandler] },
    // Pictures are only named in answers, and never fetched.
    assetOptions: { assetStorageStrategy: { toAbsoluteUrl: (_request, file) => `/assets/${file}` } },
    plugins: [vendure.DefaultSearchPlugin.init({ indexStockStatus: true })],
  });
