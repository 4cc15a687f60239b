import type { ReactElement } from 'react';
import { Chapter, Essay } from '../features/information/Essay';
import { MarketShare } from '../features/information/MarketShare';
import { pictures } from '../features/samples/pictures';
import { sustainability } from '../lib/i18n/essays';
import { shares } from '../lib/i18n/shares';

export default function SustainabilityPage(): ReactElement {
  return (
    <Essay
      text={sustainability}
      pictures={[pictures.assamCane, pictures.kantha, pictures.terracotta]}
      opening={
        <Chapter title={shares.market.title}>
          <MarketShare />
        </Chapter>
      }
    />
  );
}
