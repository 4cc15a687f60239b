import type { ClientSettings } from '../../contract/clientSettings';

// There is no document where the server draws a page.
const tag = typeof document === 'undefined' ? null : document.getElementById('settings');

/** Written into the page by the server. Without them, the client calls the address it was loaded from. */
export const settings: ClientSettings = {
  apiUrl: '',
  demo: null,
  firebase: null,
  razorpay: null,
  analyticsId: null,
  operator: null,
  sendsMail: true,
  commissionPercent: null,
  orderExpiryMinutes: null,
  ...(JSON.parse(tag?.textContent ?? '{}') as Partial<ClientSettings>),
};

export const apiBase = (): string => `${settings.apiUrl || window.location.origin}/api`;

/** The Content-Security-Policy lets in only the styles that carry it. */
export const styleNonce = tag?.nonce;
