import { TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { STATES } from '../../../contract/states';
import type { Facets } from '../../../contract/wire/catalog';
import { DayAhead } from '../../components/DayAhead';
import { t } from '../../lib/i18n/t';
import { useAppDispatch, useAppSelector } from '../../lib/storeHooks';
import { useUrlState } from '../../lib/url';
import { useAuth } from '../auth/useAuth';
import { deliveryStateChosen, selectBrowsing } from '../preferences/preferencesSlice';
import { FilterGroup, Tick } from './FilterGroup';
import { useShopQuery } from './useShopQuery';

/** The state is the one in the URL, or else the one last chosen, or else that of the default address. */
export function DeliveryFilter({ counts }: { counts: Facets['deliversTo'] }): ReactElement {
  const url = useUrlState();
  const dispatch = useAppDispatch();
  const { deliversTo, arrivesBy } = useShopQuery();
  const { user } = useAuth();
  const remembered = useAppSelector(selectBrowsing).deliveryState;
  const state = deliversTo ?? remembered ?? user?.address?.state ?? '';

  function choose(next: string): void {
    dispatch(deliveryStateChosen(next));
    url.set({ deliversTo: next });
  }

  return (
    <FilterGroup title={t.filters.delivery}>
      <DayAhead
        size="small"
        label={t.dates.arrivesBy}
        helperText={t.dates.arrivesByHelp}
        day={arrivesBy}
        onChoose={(day) => url.set({ arrivesBy: day })}
        sx={{ my: 1.25 }}
      />
      <TextField
        select
        size="small"
        label={t.filters.yourState}
        value={state}
        onChange={(event) => choose(event.target.value)}
        slotProps={{ select: { native: true }, inputLabel: { shrink: true } }}
        sx={{ mt: 1.25, mb: 0.75 }}
      >
        <option value="" disabled>
          {t.filters.chooseState}
        </option>
        {STATES.map((name) => (
          <option key={name} value={name}>
            {t.state(name)}
          </option>
        ))}
      </TextField>
      {state && (
        <Tick
          label={t.filters.deliversTo(state)}
          count={counts.find(({ value }) => value === state)?.count}
          isOn={deliversTo !== undefined}
          onChange={(isOn) => url.set({ deliversTo: isOn ? state : undefined })}
        />
      )}
    </FilterGroup>
  );
}
