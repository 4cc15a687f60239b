import { createTheme, type Theme } from '@mui/material';
import { t } from '../../lib/i18n/t';
import { components } from './components';
import { palettes } from './palettes';

const SERIF = '"Fraunces Cut", "Fraunces Variable", "Noto Sans Devanagari Variable", Georgia, serif';
const SANS = '"Figtree Variable", "Noto Sans Devanagari Variable", system-ui, sans-serif';

const heading = (fontSize: string, lineHeight: number) => ({
  fontFamily: SERIF,
  fontWeight: 480,
  letterSpacing: '-0.012em',
  fontSize,
  lineHeight,
});

declare module '@mui/material/styles' {
  interface CssThemeVariables {
    enabled: true;
  }
}

/** Colours are CSS variables, so that a page drawn on the server is right in both light and dark. */
export const makeTheme = (): Theme =>
  createTheme(
    {
      cssVariables: { cssVarPrefix: 'k', colorSchemeSelector: '[data-theme="%s"]' },
      colorSchemes: { light: { palette: palettes.light }, dark: { palette: palettes.dark } },
      shape: { borderRadius: 8 },
      breakpoints: { values: { xs: 0, sm: 600, md: 900, lg: 1200, xl: 1360 } },
      typography: {
        fontFamily: SANS,
        h1: heading('clamp(2.25rem, 1.4rem + 3.2vw, 4.1rem)', 1.06),
        h2: heading('clamp(1.75rem, 1.45rem + 1.1vw, 2.4rem)', 1.15),
        h3: heading('clamp(1.4rem, 1.25rem + 0.6vw, 1.8rem)', 1.2),
        h4: heading('1.3rem', 1.3),
        h5: heading('1.125rem', 1.4),
        subtitle1: { fontWeight: 600, lineHeight: 1.35 },
        subtitle2: { fontWeight: 600, lineHeight: 1.4 },
        body1: { lineHeight: 1.6 },
        caption: { fontSize: '0.8125rem', lineHeight: 1.45 },
        overline: { fontWeight: 600, letterSpacing: '0.11em', lineHeight: 1.6 },
        button: { fontWeight: 600, textTransform: 'none' },
      },
      components,
    },
    t.theme,
  );
