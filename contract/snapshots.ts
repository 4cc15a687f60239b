/** What a support snapshot may hold, and for how long it is kept. */
export const SNAPSHOT = { steps: 200, failures: 20, bytes: 2 * 1024 * 1024, days: 90 } as const;

/** Reducers use strings of an action as keys, and one of these would lead them to every object's prototype. */
export const isInherited = (text: string): boolean => text in Object.prototype;
