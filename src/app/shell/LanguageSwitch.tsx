import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { carryForms } from '../../components/form/carried';
import { languageChosen } from '../../features/preferences/preferencesSlice';
import { language, rememberLanguage } from '../../lib/i18n/language';
import { useAppDispatch } from '../../lib/storeHooks';
import { flushStorage } from '../persistence';

const OWN_NAMES = { en: 'English', hi: 'हिन्दी' };

/** Names the other language in its own script, for someone who cannot read this one. */
export function LanguageSwitch(): ReactElement {
  const dispatch = useAppDispatch();
  const other = language() === 'en' ? 'hi' : 'en';
  async function change(): Promise<void> {
    dispatch(languageChosen(other));
    rememberLanguage(other);
    carryForms();
    await flushStorage();
    // Modules read their words as they load.
    window.location.reload();
  }
  return (
    <Button
      color="inherit"
      lang={other}
      onClick={() => void change()}
      // One word is not worth fetching the Devanagari font for.
      sx={{ minWidth: 44, px: 1, flexShrink: 0, '&:lang(hi)': { fontFamily: 'system-ui, sans-serif' } }}
    >
      {OWN_NAMES[other]}
    </Button>
  );
}
