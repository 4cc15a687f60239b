import { skipToken } from '@reduxjs/toolkit/query';
import type { ReactElement } from 'react';
import type { Product } from '../../contract/wire/catalog';
import { useGetProductQuery, useListCategoriesQuery } from '../api/catalog';
import { useGetShopProfileQuery } from '../api/seller';
import { Loaded } from '../components/Loaded';
import { NotFound } from '../components/NotFound';
import { TitledPage } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { useStudioVisit } from '../features/auth/useStudioVisit';
import { ListingEditor } from '../features/listing/ListingEditor';
import { MakingButton } from '../features/provenance/MakingButton';
import { StandingNotice } from '../features/selling/StandingNotice';
import { editor } from '../lib/i18n/listings';
import { useIdParam } from '../lib/url';
import { useFresh } from '../lib/useFresh';

const skeleton = <PanelSkeletons height={320} />;

function Editor({ product }: { product?: Product }): ReactElement {
  const profile = useGetShopProfileQuery(undefined, { refetchOnMountOrArgChange: true });
  const categories = useListCategoriesQuery();
  return (
    <Loaded query={profile} skeleton={skeleton}>
      {(shop) => (
        <>
          {!shop.maySell && <StandingNotice shop={shop} />}
          <Loaded query={categories} skeleton={skeleton}>
            {({ items }) => <ListingEditor shop={shop} categories={items} product={product} />}
          </Loaded>
        </>
      )}
    </Loaded>
  );
}

export default function ListingPage(): ReactElement {
  const id = useIdParam();
  const { studioId } = useStudioVisit();
  const query = useFresh(useGetProductQuery(id || skipToken, { refetchOnMountOrArgChange: true }));
  const makerId = query.currentData?.product.artisan.id;
  if (query.error?.code === 'not_found' || (makerId && makerId !== studioId)) return <NotFound />;
  return (
    <TitledPage
      title={id ? editor.editTitle : editor.newTitle}
      width="lg"
      action={id && <MakingButton productId={id} />}
    >
      {id ? (
        <Loaded query={query} skeleton={skeleton}>
          {({ product }) => <Editor product={product} />}
        </Loaded>
      ) : (
        <Editor />
      )}
    </TitledPage>
  );
}
