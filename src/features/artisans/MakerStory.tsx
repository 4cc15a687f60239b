import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetArtisanQuery } from '../../api/artisans';
import { codeOf } from '../../api/errors';
import { Loaded } from '../../components/Loaded';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { Prose } from '../../components/Prose';
import { ShopPortrait } from '../../components/ShopPortrait';
import { Stars } from '../../components/Stars';
import { t } from '../../lib/i18n/t';
import { SellerDetails } from './SellerDetails';

export function MakerStory({ artisanId }: { artisanId: string }): ReactElement | null {
  const query = useGetArtisanQuery(artisanId);
  // A maker can look at their own draft before their shop is listed.
  if (codeOf(query.error) === 'not_found') return null;
  return (
    <Loaded gradual query={query} skeleton={<PanelSkeletons count={1} height={640} />}>
      {({ artisan }) => (
        <Box
          component="section"
          sx={{
            border: 1,
            borderColor: 'divider',
            borderRadius: 1.5,
            bgcolor: 'background.paper',
            p: { xs: 2.5, md: 4 },
            pb: { xs: 1.5, md: 2.5 },
          }}
        >
          <Stack spacing={0.5}>
            <Box sx={{ mb: 1, '&:empty': { display: 'none' } }}>
              <ShopPortrait file={artisan.portrait} size={84} />
            </Box>
            <Typography variant="overline" color="error">
              {t.artisans.meet}
            </Typography>
            <Typography variant="h3" component="h2">
              {artisan.name}
            </Typography>
            <Stack direction="row" sx={{ mb: 1.5, columnGap: 1.5, alignItems: 'center', flexWrap: 'wrap' }}>
              <Typography color="textSecondary">
                {t.artisans.runBy(artisan.ownerName, `${artisan.town}, ${t.state(artisan.state)}`)}
              </Typography>
              <Stars {...artisan} />
            </Stack>
            <Prose text={artisan.story} />
          </Stack>
          <Button variant="outlined" href={`/artisan/${artisan.id}`} sx={{ mt: 2.5, mb: 4 }}>
            {t.artisans.visit}
          </Button>
          <SellerDetails artisan={artisan} />
        </Box>
      )}
    </Loaded>
  );
}
