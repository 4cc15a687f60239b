import { memo, Suspense, type ReactElement } from 'react';
import type { Product } from '../../contract/wire/catalog';
import { ahead, type Needs } from '../api/ahead';
import { catalogApi, useGetProductQuery } from '../api/catalog';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';
import { MakerStory } from '../features/artisans/MakerStory';
import { RecentlyViewed } from '../features/catalog/RecentlyViewed';
import { RelatedPieces } from '../features/catalog/RelatedPieces';
import { Shelf } from '../features/catalog/Shelf';
import { WishButton } from '../features/catalog/WishButton';
import { AskButton } from '../features/conversations/AskButton';
import { BuyBox } from '../features/product/BuyBox';
import { Details } from '../features/product/Details';
import { Gallery } from '../features/product/Gallery';
import { PieceShare } from '../features/product/PieceShare';
import { ProductLayout, ProductSkeleton, Trail } from '../features/product/ProductLayout';
import { ProductSketch } from '../features/product/ProductSketch';
import { SaleTerms } from '../features/product/SaleTerms';
import { useChoice } from '../features/product/useChoice';
import { useKnownCard } from '../features/product/useKnownCard';
import { useViewTracking } from '../features/product/useViewTracking';
import { ListingProvenance } from '../features/provenance/ListingProvenance';
import { ReportButton } from '../features/reviews/ReportButton';
import { Reviews } from '../features/reviews/Reviews';
import { RestockOffer } from '../features/wishlist/RestockNotes';
import { t } from '../lib/i18n/t';
import { useIdParam } from '../lib/url';

const Piece = memo(function Piece({ product, seen }: { product: Product; seen?: string }): ReactElement {
  const { artisan } = product;
  const { variant, picture, choose, show } = useChoice(product);
  useViewTracking(product);
  return (
    <Page title={product.title}>
      <ProductLayout
        trail={<Trail product={product} />}
        gallery={<Gallery product={product} shown={picture} seen={seen} onShow={show} />}
        buyBox={
          variant && (
            <BuyBox
              product={product}
              variant={variant}
              onChoose={choose}
              ask={
                <AskButton
                  shop={artisan}
                  about={{
                    kind: 'piece',
                    id: product.id,
                    name: product.title,
                    image: product.images[0] ?? null,
                  }}
                />
              }
              whenSoldOut={<RestockOffer productId={product.id} />}
            >
              <WishButton
                product={product}
                sx={{ width: 50, height: 50, border: 1, borderColor: 'action.disabled' }}
              />
            </BuyBox>
          )
        }
      >
        {/* React takes each of these over in a task of its own, so that a phone is never held up for all of them. */}
        <Suspense>
          <Details product={product} />
          <ListingProvenance productId={product.id} />
        </Suspense>
        <Suspense>
          {variant && <PieceShare id={product.id} variantId={variant.id} />}
          {variant && <SaleTerms product={product} variant={variant} />}
          <ReportButton of="product" id={product.id} sx={{ mt: -4, ml: -1.5 }} />
        </Suspense>
        <Suspense>
          <MakerStory artisanId={artisan.id} />
          <Reviews of="product" id={product.id} title={product.title} />
        </Suspense>
      </ProductLayout>
      <Suspense>
        <Shelf
          title={t.product.moreFrom(artisan.name)}
          more={{ href: `/artisan/${artisan.id}`, label: t.home.seeAll }}
          query={{ artisan: artisan.id }}
          count={4}
          only={({ id }) => id !== product.id}
        />
        <RelatedPieces to={product.id} />
        <RecentlyViewed except={product.id} />
      </Suspense>
    </Page>
  );
});

export const needs: Needs = ({ id }) => [ahead(catalogApi.endpoints.getProduct, id)];

export default function ProductPage(): ReactElement {
  const id = useIdParam();
  const query = useGetProductQuery(id);
  const card = useKnownCard(id);
  return (
    <Loaded query={query} skeleton={card ? <ProductSketch card={card} /> : <ProductSkeleton />}>
      {({ product }) => <Piece key={product.id} product={product} seen={card?.images[0]} />}
    </Loaded>
  );
}
