export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

/** A demo's clock. It runs with the real one, and may be put ahead of it. */
export interface DemoClock extends Clock {
  readonly real: Clock;
  /** In milliseconds. */
  ahead: number;
}

export function demoClock(real: Clock): DemoClock {
  const clock = { real, ahead: 0, now: (): Date => new Date(real.now().getTime() + clock.ahead) };
  return clock;
}

export const isDemoClock = (clock: Clock): clock is DemoClock => 'ahead' in clock;

export const realClockOf = (clock: Clock): Clock => (isDemoClock(clock) ? clock.real : clock);

export interface MovableClock extends Clock {
  set(moment: Date | string): void;
  advance(milliseconds: number): void;
}

/** Stands still until it is moved. Tests and the demo's past orders run on it. */
export function movableClock(start: Date | string): MovableClock {
  let time = new Date(start).getTime();
  return {
    now: () => new Date(time),
    set: (moment) => {
      time = new Date(moment).getTime();
    },
    advance: (milliseconds) => {
      time += milliseconds;
    },
  };
}
