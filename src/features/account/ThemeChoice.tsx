import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { ReactElement } from 'react';
import { t } from '../../lib/i18n/inner';
import { useAppDispatch, useAppSelector } from '../../lib/storeHooks';
import { selectTheme, themeChosen } from '../preferences/preferencesSlice';

export function ThemeChoice(): ReactElement {
  const dispatch = useAppDispatch();
  const theme = useAppSelector(selectTheme);
  return (
    <ToggleButtonGroup
      exclusive
      size="small"
      color="primary"
      aria-label={t.profile.theme}
      value={theme}
      onChange={(_event, next: typeof theme | null) => next && dispatch(themeChosen(next))}
    >
      {Object.entries(t.profile.themes).map(([value, label]) => (
        <ToggleButton key={value} value={value} sx={{ px: 2, color: 'text.secondary' }}>
          {label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
