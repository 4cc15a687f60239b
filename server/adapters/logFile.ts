import { fstatSync, writeSync } from 'node:fs';
import type { DestinationStream } from 'pino';

const STANDARD_OUTPUT = 1;

/**
 * For standard output that is a file, and nothing otherwise. Where its disk is full, pino's own writer ends the process,
 * and then never finishes its last flush. This one loses the lines.
 */
export function logFile(): DestinationStream | undefined {
  if (!fstatSync(STANDARD_OUTPUT).isFile()) return undefined;
  return {
    write(line) {
      try {
        writeSync(STANDARD_OUTPUT, line);
      } catch {
        // There is nowhere to report it.
      }
    },
  };
}
