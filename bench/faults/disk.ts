import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readlinkSync, rmSync, statfsSync } from 'node:fs';
import path from 'node:path';

const TMPFS = 0x01021994;
const SIZE = '256m';

const isRootOnLinux = (): boolean => process.platform === 'linux' && process.getuid?.() === 0;
const mountsOf = (pid: number): string => readlinkSync(`/proc/${pid}/ns/mnt`);

export const hasOwnMounts = (): boolean =>
  isRootOnLinux() && mountsOf(process.pid) !== mountsOf(process.ppid);

/** Runs this command again with mounts of its own, which end with it however it ends. True if it succeeds. */
export async function rerunWithOwnMounts(): Promise<boolean> {
  if (!isRootOnLinux())
    throw new Error('The scenarios with a full disk mount a small one, which needs root on Linux.');
  const again = [process.execPath, '-r', 'ts-node/register', ...process.argv.slice(1)];
  const child = spawn('unshare', ['--mount', ...again], { stdio: 'inherit' });
  process.on('exit', () => child.kill());
  await once(child, 'exit');
  return child.exitCode === 0;
}

export interface Disk {
  /** Takes all the space, but for so many bytes. */
  fill(spare?: number): void;
  free(): void;
}

/** Puts a small disk, in memory, at an empty folder. */
export function mountSmallDisk(folder: string): Disk {
  execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${SIZE}`, 'tmpfs', folder]);
  process.prependListener('exit', () => spawnSync('umount', ['--lazy', folder]));
  const filler = path.join(folder, 'filler');
  return {
    fill(spare = 0) {
      const { type, bavail, bsize } = statfsSync(folder);
      if (type !== TMPFS) throw new Error(`${folder} is a real disk, and is left alone`);
      try {
        appendFileSync(filler, Buffer.alloc(Math.max(bavail * bsize - spare, 0)));
      } catch (error) {
        // The market writes meanwhile.
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(filler),
  };
}
