const PRESSES = ['pointerdown', 'keydown'];

/** Acts at the first press of a pointer, and at the first of a key. Returns the way to call it off. */
export function onFirstTouch(act: () => void): () => void {
  PRESSES.forEach((type) => window.addEventListener(type, act, { once: true }));
  return () => PRESSES.forEach((type) => window.removeEventListener(type, act));
}
