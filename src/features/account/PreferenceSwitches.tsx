import { Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { Preferences } from '../../../contract/wire/account';
import { t } from '../../lib/i18n/inner';
import { useProfileChange } from './useProfile';

function Preference({ name, saved }: { name: keyof Preferences; saved: boolean }): ReactElement {
  const change = useProfileChange();
  const [saving, setSaving] = useState<boolean>();
  const { label, help } = t.profile.choices[name];

  async function choose(isOn: boolean): Promise<void> {
    if (saving !== undefined) return;
    setSaving(isOn);
    await change({ preferences: { [name]: isOn } });
    setSaving(undefined);
  }

  return (
    <FormControlLabel
      control={
        <Checkbox checked={saving ?? saved} onChange={(_event, isOn) => void choose(isOn)} sx={{ mt: -1 }} />
      }
      label={
        <>
          {label}
          <Typography variant="body2" component="span" color="textSecondary" sx={{ display: 'block' }}>
            {help}
          </Typography>
        </>
      }
      sx={{ alignItems: 'start' }}
    />
  );
}

export function PreferenceSwitches({ preferences }: { preferences: Preferences }): ReactElement {
  const names = Object.keys(t.profile.choices) as (keyof Preferences)[];
  return (
    <Stack spacing={2}>
      {names.map((name) => (
        <Preference key={name} name={name} saved={preferences[name]} />
      ))}
    </Stack>
  );
}
