import { Box, Button, IconButton, Stack } from '@mui/material';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { LIMITS } from '../../../contract/limits';
import { ChipsField } from '../../components/form/ChipsField';
import { Field } from '../../components/form/Field';
import { Fold } from '../../components/form/Fold';
import { editor } from '../../lib/i18n/listings';
import { rowsFor, type ListingForm } from './listingForm';
import { VariantRows } from './VariantRows';

const says = editor.options;

export function Options(): ReactElement {
  const { getValues, setValue } = useFormContext<ListingForm>();
  const { fields, append, remove } = useFieldArray<ListingForm, 'choices'>({ name: 'choices' });
  const addRows = () => setValue('rows', rowsFor(getValues()));

  function removeOption(at: number): void {
    remove(at);
    addRows();
  }

  return (
    <Fold says={says} holds={['choices', 'rows']} startsOpen={fields.length > 0}>
      <Stack spacing={2}>
        {fields.map(({ id }, at) => (
          <Box
            key={id}
            sx={{
              display: 'grid',
              gridTemplateColumns: { xs: 'minmax(0, 1fr) auto', sm: '170px minmax(0, 1fr) auto' },
              columnGap: 1.5,
            }}
          >
            <Field name={`choices.${at}.name`} label={says.name(at + 1)} suggestions={says.names} />
            <ChipsField
              name={`choices.${at}.values`}
              label={says.values(at + 1)}
              helperText={says.valuesHelp}
              onChanged={addRows}
              sx={{ gridRow: { xs: 2, sm: 1 }, gridColumn: { xs: '1 / -1', sm: 2 } }}
            />
            <IconButton aria-label={says.remove(at + 1)} onClick={() => removeOption(at)} sx={{ mt: 0.75 }}>
              <Trash2 size={18} />
            </IconButton>
          </Box>
        ))}
        {fields.length < LIMITS.options && (
          <Button
            size="small"
            variant="outlined"
            startIcon={<Plus size={16} />}
            onClick={() => append({ name: '', values: [] })}
            sx={{ alignSelf: 'start' }}
          >
            {says.add}
          </Button>
        )}
        <VariantRows />
      </Stack>
    </Fold>
  );
}
