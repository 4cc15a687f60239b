import { Button } from '@mui/material';
import { Camera } from 'lucide-react';
import type { ReactElement } from 'react';
import { useGetListingProvenanceQuery, useSaveMakingMutation } from '../../api/provenance';
import { Form } from '../../components/form/Form';
import { FormDialog } from '../../components/form/FormDialog';
import { Loaded } from '../../components/Loaded';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { making as says } from '../../lib/i18n/recordKeeping';
import { useFresh } from '../../lib/useFresh';
import { useDialogDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';
import { MakingFields, makingIn, makingSchema, typedOf } from './MakingFields';

export function MakingButton({ productId: id }: { productId: string }): ReactElement {
  const toast = useToast();
  const [save] = useSaveMakingMutation();
  const query = useFresh(useGetListingProvenanceQuery(id, { refetchOnMountOrArgChange: true }));
  const kept = query.currentData?.making;
  const { form, dialog, open, finish } = useDialogDraft(`making:${id}`, kept && typedOf(kept));

  async function send(typed: Parameters<typeof makingIn>[0]): Promise<void> {
    await save({ id, ...makingIn(typed) }).unwrap();
    toast.show(says.saved);
    finish();
  }

  return (
    <>
      <Button variant="outlined" startIcon={<Camera size={18} />} onClick={open}>
        {says.listing.open}
      </Button>
      <FormDialog {...dialog} maxWidth="sm" title={says.listing.title} lead={says.listing.lead}>
        <Loaded query={query} skeleton={<PanelSkeletons count={1} height={220} />}>
          {() => (
            <Form {...form} schema={makingSchema} onSubmit={send}>
              <MakingFields onCancel={finish} />
            </Form>
          )}
        </Loaded>
      </FormDialog>
    </>
  );
}
