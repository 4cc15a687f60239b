import { Box, Container, IconButton, Stack } from '@mui/material';
import { Heart, ShoppingBag } from 'lucide-react';
import type { ReactElement } from 'react';
import { Counted } from '../../components/Counted';
import { useCart } from '../../features/cart/useCart';
import { t } from '../../lib/i18n/t';
import { AccountMenu } from './AccountMenu';
import { CategoryMenu } from './CategoryMenu';
import { LanguageSwitch } from './LanguageSwitch';
import { Logo } from './Logo';
import { MessagesButton } from './MessagesButton';
import { SearchBox } from './SearchBox';
import { ThemeSwitch } from './ThemeSwitch';

export function Header(): ReactElement {
  const cart = useCart();
  return (
    <Box
      component="header"
      sx={{
        position: { md: 'sticky' },
        top: 0,
        zIndex: 'appBar',
        bgcolor: 'background.default',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Container
        sx={{
          display: 'grid',
          gridTemplateAreas: { xs: '"logo tools" "search search"', md: '"logo search tools"' },
          gridTemplateColumns: { xs: 'auto 1fr', md: '1fr minmax(0, 2.2fr) 1fr' },
          alignItems: 'center',
          columnGap: { md: 3 },
          rowGap: 1,
          pt: { xs: 1, md: 2 },
          pb: { xs: 1.5, md: 0.5 },
        }}
      >
        <Box sx={{ gridArea: 'logo', display: 'flex' }}>
          <Logo />
        </Box>
        <SearchBox />
        <Stack
          direction="row"
          sx={{ gridArea: 'tools', justifyContent: 'end', alignItems: 'center', mr: -1 }}
        >
          <LanguageSwitch />
          <ThemeSwitch />
          <IconButton
            href="/wishlist"
            color="inherit"
            aria-label={t.nav.wishlist}
            sx={{ display: { xs: 'none', sm: 'inline-flex' } }}
          >
            <Heart size={22} />
          </IconButton>
          <MessagesButton />
          <AccountMenu />
          <IconButton color="inherit" aria-label={t.cart.open(cart.itemCount)} onClick={cart.open}>
            <Counted count={cart.itemCount}>
              <ShoppingBag size={22} />
            </Counted>
          </IconButton>
        </Stack>
      </Container>
      <CategoryMenu />
    </Box>
  );
}
