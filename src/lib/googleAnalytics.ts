import { settings } from './settings';

declare global {
  interface Window {
    /** gtag's own queue. It is not `dataLayer`, so gtag never finds what happened before consent. */
    gtagLayer?: IArguments[];
  }
}

const ANCHOR = /^(#[a-z-]{1,24})?$/;

let hasConsent = false;

/** A link from a mail keeps its token in the hash, a piece's page has its serial, and gtag reads the address by itself. */
const maySend = (): boolean =>
  hasConsent && ANCHOR.test(window.location.hash) && !window.location.pathname.startsWith('/piece/');

// gtag.js obeys only real `arguments` objects.
const gtag: (...command: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params
  window.gtagLayer?.push(arguments);
};

/** The path alone: a query or a title can hold what the person typed. */
function describePage(): void {
  const { origin, pathname } = window.location;
  gtag('set', { page_location: origin + pathname, page_title: pathname });
}

function load(id: string): void {
  window.gtagLayer = [];
  // gtag looks here before each hit, also those that it makes unasked.
  Object.defineProperty(window, `ga-disable-${id}`, { configurable: true, get: () => !maySend() });
  gtag('js', new Date());
  describePage();
  gtag('config', id, {
    send_page_view: false,
    cookie_domain: 'none',
    allow_google_signals: false,
    allow_ad_personalization_signals: false,
  });
  const src = `https://www.googletagmanager.com/gtag/js?${new URLSearchParams({ id, l: 'gtagLayer' })}`;
  document.head.append(Object.assign(document.createElement('script'), { async: true, src }));
}

export function setAnalyticsConsent(isGiven: boolean): void {
  hasConsent = isGiven;
  if (isGiven || !settings.analyticsId) return;
  for (const name of ['_ga', settings.analyticsId.replace('G-', '_ga_')]) {
    document.cookie = `${name}=; max-age=0; path=/`;
  }
}

/** Google's script loads with the first event that may be sent. */
export function sendToGoogle(event: string, details: object): void {
  if (!settings.analyticsId || !maySend()) return;
  if (window.gtagLayer) describePage();
  else load(settings.analyticsId);
  gtag('event', event, details);
}
