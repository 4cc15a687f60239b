import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { ahead, type Needs } from '../api/ahead';
import { artisansApi, useGetArtisanQuery } from '../api/artisans';
import { catalogApi } from '../api/catalog';
import { credentialsApi } from '../api/credentials';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { AboutTheShop, ShopFront } from '../features/artisans/ShopFront';
import { ArtisanWork } from '../features/catalog/ArtisanWork';
import { shopQueryOf } from '../features/catalog/useShopQuery';
import { AskButton } from '../features/conversations/AskButton';
import { ShopCredentials } from '../features/provenance/ShopCredentials';
import { Reviews } from '../features/reviews/Reviews';
import { t } from '../lib/i18n/t';
import { useIdParam } from '../lib/url';

export const needs: Needs = ({ id, url }) => {
  const { sort, page } = shopQueryOf(url);
  return [
    ahead(artisansApi.endpoints.getArtisan, id),
    ahead(credentialsApi.endpoints.listShopCredentials, id),
    ahead(catalogApi.endpoints.listProducts, { artisan: id, sort, page }),
  ];
};

export default function ArtisanPage(): ReactElement {
  const query = useGetArtisanQuery(useIdParam());
  const skeleton = (
    <Page title={t.artisans.title}>
      <PanelSkeletons height={416} />
    </Page>
  );
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ artisan }) => (
        <Page title={artisan.name}>
          <ShopFront
            artisan={artisan}
            ask={<AskButton shop={artisan} sx={{ alignSelf: 'start' }} />}
            credentials={<ShopCredentials artisanId={artisan.id} />}
          />
          {artisan.holiday === null && <ArtisanWork id={artisan.id} productCount={artisan.productCount} />}
          <AboutTheShop artisan={artisan} />
          <Box sx={{ mt: { xs: 6, md: 9 }, maxWidth: 760 }}>
            <Reviews of="artisan" id={artisan.id} />
          </Box>
        </Page>
      )}
    </Loaded>
  );
}
