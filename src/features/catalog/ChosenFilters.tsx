import { Button, Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { LISTED_FILTERS, SWITCHED_FILTERS } from '../../../contract/filters';
import { date } from '../../lib/format';
import { t } from '../../lib/i18n/t';
import { useUrlState } from '../../lib/url';
import { bandLabel, valueLabel, type CategoryNames } from './filterLabels';
import { useShopQuery } from './useShopQuery';

/** `without` is the change to the URL that takes it off. */
interface Chosen {
  label: string | false | undefined;
  without: Record<string, string[]>;
}

interface ChosenFiltersProps {
  categories: CategoryNames;
  onRemove(): void;
}

export function ChosenFilters({ categories, onRemove }: ChosenFiltersProps): ReactElement {
  const url = useUrlState();
  const query = useShopQuery();
  const { q, minRating, deliversTo, arrivesBy } = query;
  const all: Chosen[] = [
    { label: q && `“${q}”`, without: { q: [] } },
    ...LISTED_FILTERS.flatMap((name) =>
      (query[name] ?? []).map((value, _at, values) => ({
        label: valueLabel(name, value, categories),
        without: { [name]: values.filter((one) => one !== value) },
      })),
    ),
    { label: bandLabel(query), without: { min: [], max: [] } },
    { label: minRating && t.filters.starsAndUp(minRating), without: { minRating: [] } },
    ...SWITCHED_FILTERS.map((name) => ({
      label: query[name] && t.filters.names[name],
      without: { [name]: [] },
    })),
    { label: deliversTo && t.filters.deliversTo(deliversTo), without: { deliversTo: [] } },
    { label: arrivesBy && t.dates.arrivesByDay(date(arrivesBy)), without: { arrivesBy: [] } },
  ];
  const chosen = all.filter((one): one is Chosen & { label: string } => Boolean(one.label));

  function takeOff(changes: Chosen['without']): void {
    url.set(changes);
    onRemove();
  }
  const clear = () =>
    takeOff(
      Object.fromEntries(chosen.flatMap(({ without }) => Object.keys(without)).map((name) => [name, []])),
    );

  return (
    <>
      {chosen.map(({ label, without }) => (
        <Chip
          key={label + JSON.stringify(without)}
          label={label}
          aria-label={t.filters.remove(label)}
          variant="outlined"
          onClick={() => takeOff(without)}
          onDelete={() => takeOff(without)}
        />
      ))}
      {chosen.length > 1 && (
        <Button size="small" onClick={clear}>
          {t.shop.clear}
        </Button>
      )}
    </>
  );
}
