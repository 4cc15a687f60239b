import type { ThemeOptions } from '@mui/material';
import type {} from '@mui/x-data-grid/themeAugmentation';
import { monthName } from '../../../../contract/documents';

/** What differs between languages, apart from the market's own sentences. */
export const locale = {
  fullStop: '.',
  clock: (moment: Date) =>
    moment.toLocaleTimeString('en-IN', { hour: 'numeric', minute: '2-digit', timeZone: 'Asia/Kolkata' }),
  monthName,
  /** A state, by the official English name that is stored. */
  state: (name: string) => name,
  /** A category's name or description, as the admin wrote it. */
  category: (text: string) => text,
  /** Laid over the theme: type that suits the script, and what MUI's own components say. */
  theme: {} as ThemeOptions,
};
