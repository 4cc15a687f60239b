import { Button, Stack, type SxProps, type Theme } from '@mui/material';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { UnreadCount } from './UnreadCount';

interface SideNavProps {
  label: string;
  links: { href: string; label: string; icon: LucideIcon; opensGroup?: boolean; unread?: number }[];
  sx?: SxProps<Theme> & object;
}

function centreInRow(link: HTMLElement | null): void {
  const row = link?.parentElement;
  if (link && row) row.scrollLeft = link.offsetLeft - (row.clientWidth - link.clientWidth) / 2;
}

/** A column beside the page, or on a phone a row above it. The longest link that the path starts with is current. */
export function SideNav({ label, links, sx }: SideNavProps): ReactElement {
  const { pathname } = useLocation();
  const [current] = links
    .filter(({ href }) => `${pathname}/`.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length);
  return (
    <Stack
      component="nav"
      aria-label={label}
      direction={{ xs: 'row', md: 'column' }}
      spacing={{ xs: 0.5, md: 0.25 }}
      sx={{ position: 'relative', overflowX: 'auto', scrollbarWidth: 'none', p: 0.5, ...sx }}
    >
      {links.map((link) => (
        <Button
          key={link.href}
          ref={link === current ? centreInRow : undefined}
          href={link.href}
          color="inherit"
          startIcon={<link.icon size={18} />}
          aria-current={link === current ? 'page' : undefined}
          sx={{
            justifyContent: 'start',
            flexShrink: 0,
            px: 1.75,
            mt: { md: link.opensGroup ? 1.5 : 0 },
            minHeight: 44,
            borderRadius: 1,
            fontWeight: 500,
            '&[aria-current]': { bgcolor: 'background.sunken', color: 'primary.main', fontWeight: 700 },
          }}
        >
          {link.label}
          <UnreadCount count={link.unread} />
        </Button>
      ))}
    </Stack>
  );
}
