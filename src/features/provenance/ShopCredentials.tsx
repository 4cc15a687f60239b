import type { ReactElement } from 'react';
import { useListShopCredentialsQuery } from '../../api/credentials';
import { Credentials } from './Credentials';

export function ShopCredentials({ artisanId }: { artisanId: string }): ReactElement {
  return <Credentials of={useListShopCredentialsQuery(artisanId).currentData?.items} />;
}
