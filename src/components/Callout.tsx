import { Stack } from '@mui/material';
import { Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface CalloutProps {
  tone: 'info' | 'warning' | 'error';
  role?: 'alert' | 'note';
  icon?: LucideIcon;
  children: ReactNode;
}

/** Looks like `Alert`, at a tenth of its weight, for the product page. */
export function Callout({
  tone,
  role = 'alert',
  icon: Icon = tone === 'info' ? Info : TriangleAlert,
  children,
}: CalloutProps): ReactElement {
  return (
    <Stack
      role={role}
      direction="row"
      spacing={1.5}
      sx={{
        px: 2,
        py: 1.75,
        alignItems: 'center',
        borderRadius: 1,
        typography: 'body2',
        bgcolor: (theme) => theme.alpha(theme.vars.palette[tone].main, 0.1),
        '& > svg': { color: `${tone}.main` },
      }}
    >
      <Icon size={20} />
      <div>{children}</div>
    </Stack>
  );
}
