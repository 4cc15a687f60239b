import type { ClientSettings } from '../../contract/clientSettings';
import type { Context } from '../context';
import { DEMO_ACCOUNTS, DEMO_OPERATOR, DEMO_PASSWORD } from '../demo/accounts';
import { defaultsOf, marketSettings } from '../modules/market/marketSettings';
import type { MarketSettings } from '../modules/market/tables';
import { inlineJson } from '../modules/pages/head';
import type { Settings } from '../settings';

const clientSettings = (settings: Settings, chosen: MarketSettings): ClientSettings => ({
  apiUrl: settings.apiUrl,
  demo: settings.demo ? { password: DEMO_PASSWORD, accounts: DEMO_ACCOUNTS } : null,
  firebase: settings.firebase,
  razorpay: settings.razorpay?.mode ?? null,
  analyticsId: settings.analyticsId,
  operator: chosen.operator ?? (settings.demo ? DEMO_OPERATOR : null),
  sendsMail: settings.smtp !== null,
  commissionPercent: chosen.commissionRate / 100,
  orderExpiryMinutes: Math.ceil(chosen.orderExpirySeconds / 60),
});

/** With the database away, the page must still load, to say so. */
export const settingsForClient = async (ctx: Context): Promise<ClientSettings> =>
  clientSettings(ctx.settings, await marketSettings(ctx).catch(() => defaultsOf(ctx.settings)));

export const settingsTag = (settings: ClientSettings, nonce: string): string =>
  `<script id="settings" type="application/json" nonce="${nonce}">${inlineJson(settings)}</script>`;
