import { Box, Stack, Typography } from '@mui/material';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { SideNav } from '../../components/SideNav';
import { AccountMenu } from './AccountMenu';
import { LanguageSwitch } from './LanguageSwitch';
import { Logo } from './Logo';
import { PageSlot } from './PageSlot';
import { ThemeSwitch } from './ThemeSwitch';
import { TopNotices } from './TopNotices';

interface DeskShellProps extends Pick<ComponentProps<typeof SideNav>, 'label' | 'links'> {
  /** Stands above the links. */
  heading: string;
  banner?: ReactNode;
  tools?: ReactNode;
}

/** The frame of the studio and of the admin pages. */
export function DeskShell({ label, links, heading, banner, tools }: DeskShellProps): ReactElement {
  return (
    <Stack
      sx={{
        minHeight: '100vh',
        '& h1.MuiTypography-h2': { typography: 'h3' },
        '& main > .MuiContainer-root': { ml: 0 },
      }}
    >
      <Box sx={{ display: 'contents', displayPrint: 'none' }}>
        <TopNotices />
        {banner}
        <Stack
          component="header"
          direction="row"
          sx={{
            alignItems: 'center',
            pl: { xs: 2, md: 3 },
            pr: { xs: 1, md: 2 },
            py: 1,
            borderBottom: 1,
            borderColor: 'divider',
          }}
        >
          <Logo />
          <Box sx={{ flex: 1 }} />
          {tools}
          <LanguageSwitch />
          <ThemeSwitch />
          <AccountMenu />
        </Stack>
      </Box>
      <Stack direction={{ xs: 'column', md: 'row' }} sx={{ flex: 1 }}>
        <Box
          component="aside"
          aria-label={heading}
          sx={{
            width: { md: 236 },
            flexShrink: 0,
            p: { md: 1.5 },
            bgcolor: 'background.sunken',
            displayPrint: 'none',
          }}
        >
          <Typography
            variant="overline"
            color="textSecondary"
            sx={{ display: { xs: 'none', md: 'block' }, px: 2, py: 1.5 }}
          >
            {heading}
          </Typography>
          <SideNav
            label={label}
            links={links}
            sx={{
              position: { xs: 'relative', md: 'sticky' },
              top: { md: 8 },
              maxHeight: { md: 'calc(100vh - 16px)' },
              overflowY: { md: 'auto' },
              // On a phone the row fades out, to show that it goes on.
              pr: { xs: 4, md: 0.5 },
              maskImage: { xs: 'linear-gradient(to left, transparent, black 40px)', md: 'none' },
              '@media (pointer: fine)': { '&& a': { minHeight: { md: 36 }, py: { md: 0.5 } } },
              '&& [aria-current]': { bgcolor: 'background.paper' },
            }}
          />
        </Box>
        <PageSlot />
      </Stack>
    </Stack>
  );
}
