import manifest from '../../../package.json';

/** The version, and the hash of the client's own script. */
export function thisBuild(): string {
  const script = document.querySelector<HTMLScriptElement>('script[src*="/assets/main."]');
  return [manifest.version, /main\.(\w+)\.js/.exec(script?.src ?? '')?.[1]].filter(Boolean).join('+');
}
