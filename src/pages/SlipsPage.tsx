import type { ReactElement } from 'react';
import { useGetOrderQuery } from '../api/orders';
import { useGetShopProfileQuery, type ShopProfile } from '../api/seller';
import { Loaded } from '../components/Loaded';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { PrintPage } from '../components/PrintPage';
import { Slip } from '../features/studio/Slip';
import { shopkeeping } from '../lib/i18n/shopkeeping';

const skeleton = <PanelSkeletons count={1} height={560} />;

function SlipOf({ id, shop }: { id: string; shop: ShopProfile }): ReactElement {
  const query = useGetOrderQuery(id, { refetchOnMountOrArgChange: true });
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ order }) =>
        order.parcels
          .filter(({ artisan }) => artisan.id === shop.id)
          .map((parcel) => <Slip key={parcel.id} order={order} parcel={parcel} shop={shop} />)
      }
    </Loaded>
  );
}

export default function SlipsPage(): ReactElement {
  const profile = useGetShopProfileQuery();
  return (
    <PrintPage says={shopkeeping.slips} width="md" margin="14mm">
      {(ids) => (
        <Loaded query={profile} skeleton={skeleton}>
          {(shop) => ids.map((id) => <SlipOf key={id} id={id} shop={shop} />)}
        </Loaded>
      )}
    </PrintPage>
  );
}
