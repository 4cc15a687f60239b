export const SYSTEM_IS_DARK = '(prefers-color-scheme: dark)';

/** Switches the theme's CSS variables. Any choice but light or dark follows the system. */
export function showTheme(chosen: unknown): void {
  const isDark = chosen === 'dark' || (chosen !== 'light' && window.matchMedia?.(SYSTEM_IS_DARK).matches);
  document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
}
