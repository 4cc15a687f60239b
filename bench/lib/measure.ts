import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export type Operation = () => Promise<unknown>;

export interface Timing {
  count: number;
  perSecond: number;
  median: number;
  p99: number;
}

export interface Spell {
  seconds: number;
  connections?: number;
  /** Counts of operations, which come before the time. */
  atLeast?: number;
  atMost?: number;
}

/** Each connection starts its next operation as one ends. Those under way at the end are waited for, and timed too. */
export async function repeat(operation: Operation, spell: Spell): Promise<Timing> {
  const { seconds, connections = 1, atLeast = 1, atMost = Infinity } = spell;
  const began = performance.now();
  const times: number[] = [];
  async function keepBusy(): Promise<void> {
    while (times.length < (performance.now() - began < seconds * 1000 ? atMost : atLeast)) {
      const start = performance.now();
      await operation();
      times.push(performance.now() - start);
    }
  }
  await Promise.all(Array.from({ length: connections }, keepBusy));
  const perSecond = (1000 * times.length) / (performance.now() - began);
  times.sort((a, b) => a - b);
  const quantile = (share: number) => times[Math.floor(share * (times.length - 1))] ?? NaN;
  return { count: times.length, perSecond, median: quantile(0.5), p99: quantile(0.99) };
}

/** Starts `aside` at a fixed pace for as long as `work` lasts, whether or not the one before has ended. */
export async function alongside<T>(aside: Operation, pauseMs: number, work: Promise<T>): Promise<T> {
  const started: Promise<unknown>[] = [];
  const ended = work.then(() => true);
  do started.push(aside());
  while (!(await Promise.race([ended, sleep(pauseMs, false)])));
  await Promise.all(started);
  return work;
}

function procFile(pid: number | undefined, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** The most that a process has held in memory. NaN but on Linux. */
export const peakMegabytes = (pid: number | undefined): number =>
  Number(/VmHWM:\s+(\d+)/.exec(procFile(pid, 'status'))?.[1]) / 1024;

/** The processor time of all a process's threads so far. NaN but on Linux. */
export function cpuMs(pid: number | undefined): number {
  const [user, system] = procFile(pid, 'stat').split(') ')[1]?.split(' ').slice(11) ?? [];
  return 10 * (Number(user) + Number(system));
}
