import { skipToken } from '@reduxjs/toolkit/query';
import type { ReactElement } from 'react';
import { readSerial } from '../../contract/serials';
import { useGetPieceQuery } from '../api/provenance';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { LookUp } from '../features/provenance/LookUp';
import { PieceStory } from '../features/provenance/PieceStory';
import { provenance } from '../lib/i18n/provenance';
import { useIdParam } from '../lib/url';

export default function PiecePage(): ReactElement {
  const typed = useIdParam();
  const serial = readSerial(typed);
  const query = useGetPieceQuery(serial ?? skipToken, { refetchOnMountOrArgChange: true });
  if (!serial || query.error?.code === 'not_found') return <LookUp key={typed} unknown={typed} />;
  const skeleton = (
    <Page title={provenance.name} width="lg">
      <PanelSkeletons count={1} height={560} />
    </Page>
  );
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ piece }) => <PieceStory {...piece} />}
    </Loaded>
  );
}
