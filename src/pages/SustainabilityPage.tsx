import type { ReactElement } from 'react';
import { Chapter, Essay } from '../features/information/Essay';
import { MarketShare } from '../features/information/MarketShare';
import { pictures } from '../features/samples/pictures';
import { sustainability } from '../lib/i18n/essays';
import { t } from '../lib/i18n/t';

export default function SustainabilityPage(): ReactElement {
  return (
    <Essay
      text={sustainability}
      pictures={[pictures.assamCane, pictures.kantha, pictures.terracotta]}
      opening={
        <Chapter title={t.shares.market.title}>
          <MarketShare />
        </Chapter>
      }
    />
  );
}
