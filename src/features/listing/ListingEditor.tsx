import { Alert, Box, Button, Paper, Stack } from '@mui/material';
import { useRef, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ProductStatus } from '../../../contract/choices';
import type { Category, Product } from '../../../contract/wire/catalog';
import type { ShopProfile } from '../../api/seller';
import { ConfirmButton } from '../../components/ConfirmButton';
import { Form, Submit } from '../../components/form/Form';
import { editor, listings } from '../../lib/i18n/listings';
import { useDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';
import { Basics } from './Basics';
import { CutRemark } from './CutRemark';
import { Extras } from './Extras';
import { BLANK, formOf, type ListingForm } from './listingForm';
import { listingSchema } from './listingSchema';
import { Options } from './Options';
import { OwnShare } from './OwnShare';
import { Photos } from './Photos';
import { Preview } from './Preview';
import { useSaveListing } from './useSaveListing';

interface ListingEditorProps {
  shop: ShopProfile;
  categories: Category[];
  /** Without one, it lists a new piece. */
  product?: Product;
}

export function ListingEditor({ shop, categories, product }: ListingEditorProps): ReactElement {
  const toast = useToast();
  const navigate = useNavigate();
  const save = useSaveListing(product);
  const draft = useDraft(`listing:${product?.id ?? `new:${shop.id}`}`, product ? formOf(product) : BLANK);
  const [isResumed, setIsResumed] = useState(draft.isKept);
  const [isUploading, setIsUploading] = useState(false);
  const kept = product?.status ?? 'draft';
  // A button's click and the form's submit are one event, with no drawing between them.
  const pressed = useRef<ProductStatus>(kept);

  async function submit(form: ListingForm): Promise<void> {
    const status = pressed.current;
    try {
      await save(form, status);
    } catch (error) {
      // The form's own message stands at its top, far from these buttons.
      toast.fail(error);
      throw error;
    }
    draft.drop();
    toast.show(editor.saved[status]);
    await navigate('/artisan/products');
  }

  function discard(): void {
    draft.drop();
    setIsResumed(false);
  }

  const discarding = (
    <ConfirmButton
      label={editor.discard}
      question={editor.discardQuestion}
      consequence={editor.discardHelp}
      onConfirm={discard}
    />
  );
  const mayPublish = shop.maySell && kept !== 'active';
  return (
    <>
      {product?.hiddenReason && (
        <Alert severity="error" sx={{ mb: 2 }}>
          {listings.hiddenBecause(product.hiddenReason)}
        </Alert>
      )}
      {product?.variants.some(({ cut }) => cut) && (
        <Alert severity="info" sx={{ mb: 2 }}>
          {listings.cut.whileEditing}
          <CutRemark product={product} />
        </Alert>
      )}
      {isResumed && (
        <Alert severity="info" action={discarding} sx={{ mb: 2 }}>
          {editor.kept}
        </Alert>
      )}
      <Form
        key={String(isResumed)}
        {...draft.form}
        schema={listingSchema}
        onSubmit={(form) => submit(form as ListingForm)}
      >
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 340px' },
            gap: 2,
            alignItems: 'start',
          }}
        >
          <Stack spacing={2}>
            <Photos onBusy={setIsUploading} />
            <Basics categories={categories} />
            <Paper
              variant="outlined"
              sx={{ px: { xs: 2, md: 3 }, py: 0.5, '& > :first-of-type': { border: 0 } }}
            >
              <Options />
              <Extras />
            </Paper>
          </Stack>
          <Stack spacing={2} sx={{ position: { lg: 'sticky' }, top: 16, maxWidth: 420 }}>
            <OwnShare hasGstin={shop.registration === 'gstin'} categories={categories} saved={product} />
            <Preview maker={shop} />
          </Stack>
        </Box>
        <Stack
          direction="row"
          spacing={1}
          sx={{
            position: 'sticky',
            bottom: 0,
            zIndex: 2,
            py: 1.5,
            borderTop: 1,
            borderColor: 'divider',
            bgcolor: 'background.default',
          }}
        >
          {isUploading ? (
            <Button variant="outlined" type="submit" loading loadingPosition="start">
              {editor.waitForPhotos}
            </Button>
          ) : (
            <>
              {/* Enter presses the first of these, and so never publishes by accident. */}
              <Submit
                variant={mayPublish ? 'outlined' : 'contained'}
                onClick={() => (pressed.current = kept)}
              >
                {kept === 'draft' ? editor.saveDraft : editor.save}
              </Submit>
              {mayPublish && <Submit onClick={() => (pressed.current = 'active')}>{editor.publish}</Submit>}
            </>
          )}
        </Stack>
      </Form>
    </>
  );
}
