const RELOADED_AT = 'karigar:reloadedAt';
const QUIET_TIME = 60_000;

/** For a chunk that did not load, which a deploy may have replaced: reloads the page once, then lets the error through. */
export async function reloadIfStale(error: unknown): Promise<never> {
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < QUIET_TIME) throw error;
  // With the server out of reach, a reload would swap the app for the browser's own error page.
  if (!(await fetch('/', { method: 'HEAD', cache: 'no-store' })).ok) throw error;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  window.location.reload();
  return new Promise<never>(() => undefined);
}
