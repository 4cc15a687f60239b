import { Link } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink, useLocation, type Location } from 'react-router-dom';
import { isApiError } from '../../api/errors';
import { t } from '../../lib/i18n/inner';
import { entranceOf } from './doors';

/** After a role mismatch, leads to the door that this account opens, and takes the errand along. */
export function RightDoor({ after }: { after: unknown }): ReactElement | null {
  const { state } = useLocation() as Location<unknown>;
  const role = isApiError(after) ? after.role : undefined;
  if (!role) return null;
  return (
    <Link
      component={RouterLink}
      to={entranceOf(role)}
      state={state}
      replace
      underline="always"
      sx={{ display: 'block', fontWeight: 600 }}
    >
      {t.auth.rightDoor[role]}
    </Link>
  );
}
