import { setTimeout as sleep } from 'node:timers/promises';

/** For the work that servers do in the background. */
export async function until(
  what: string,
  isSo: () => boolean | Promise<boolean>,
  { seconds = 60, everyMs = 200 } = {},
): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`Waited ${seconds} seconds for ${what}`);
    await sleep(everyMs);
  }
}
