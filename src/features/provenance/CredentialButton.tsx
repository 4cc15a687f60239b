import { Button, type ButtonProps } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import * as yup from 'yup';
import { CREDENTIAL_KINDS, type CredentialKind } from '../../../contract/provenance';
import { credentialRequest } from '../../../contract/requests/provenance';
import { useListCategoriesQuery } from '../../api/catalog';
import { useSaveCredentialMutation, type KeptCredential } from '../../api/credentials';
import { useSendPhoto } from '../../api/images';
import { seal, unseal } from '../../api/sealed';
import { Choice } from '../../components/form/Choice';
import { DayField } from '../../components/form/DayField';
import { Field } from '../../components/form/Field';
import { FieldGrid } from '../../components/form/FieldGrid';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { PhotosField } from '../../components/form/PhotosField';
import { certificates as says } from '../../lib/i18n/recordKeeping';
import { t } from '../../lib/i18n/t';
import { useToast } from '../toast/useToast';

const schema = credentialRequest.omit(['scan']).shape({ images: yup.string().trim().required(says.noScan) });

function typedOf(credential?: KeptCredential): Record<string, string> {
  if (!credential) return { kind: 'gi', images: '' };
  const { kind, craft, holder, category, validUntil, proof } = credential;
  const { number, scanLink } = unseal(proof);
  return { kind, craft, holder, category, validUntil, number, images: scanLink ?? '' };
}

function Fields({ onCancel }: { onCancel(): void }): ReactElement {
  const kind = useWatch<{ kind: CredentialKind }, 'kind'>({ name: 'kind' });
  const categories = useListCategoriesQuery().currentData?.items ?? [];
  const send = useSendPhoto({ isPrivate: true });
  const [isUploading, setIsUploading] = useState(false);
  return (
    <>
      <FieldGrid>
        <Choice
          name="kind"
          label={says.kind}
          options={CREDENTIAL_KINDS.map((kind) => [kind, t.origins.credentials.kinds[kind]])}
        />
        <Field name="craft" label={says.craft[kind]} />
        <Field name="holder" label={says.holder} />
        <Field name="number" label={says.number[kind]} autoComplete="off" />
        <Choice
          name="category"
          label={says.covers}
          slotProps={{ select: { native: true }, inputLabel: { shrink: true } }}
          options={[
            ['', says.everything],
            ...categories.map(({ slug, name }): [string, string] => [slug, t.category(name)]),
          ]}
        />
        <DayField name="validUntil" label={says.validUntil} helperText={says.validUntilHelp} />
      </FieldGrid>
      <PhotosField most={1} label={says.addScan} send={send} isBusy={isUploading} onBusy={setIsUploading} />
      <DialogButtons disabled={isUploading} submit={says.save} onCancel={onCancel} />
    </>
  );
}

/** It keeps no draft, which would put a card's number into the browser's storage. */
export function CredentialButton({
  credential,
  ...look
}: Pick<ButtonProps, 'size' | 'variant'> & { credential?: KeptCredential }): ReactElement {
  const toast = useToast();
  const [save] = useSaveCredentialMutation();
  const [isOpen, setIsOpen] = useState(false);
  const [typed, setTyped] = useState<Record<string, string>>();

  function finish(): void {
    setIsOpen(false);
    setTyped(undefined);
  }

  async function send({ images, ...stated }: yup.InferType<typeof schema>): Promise<void> {
    await save({
      id: credential?.id,
      stated: seal({ ...stated, scan: images.replace(/\?.*/, '') }),
    }).unwrap();
    toast.show(says.saved);
    finish();
  }

  return (
    <>
      <Button {...look} onClick={() => setIsOpen(true)}>
        {credential ? says.edit : says.add}
      </Button>
      <FormDialog
        isOpen={isOpen}
        onClose={() => setIsOpen(false)}
        maxWidth="sm"
        title={credential ? says.editTitle : says.add}
        lead={credential?.status === 'checked' ? says.unchecks : says.private}
      >
        <Form schema={schema} initial={typed ?? typedOf(credential)} onType={setTyped} onSubmit={send}>
          <Fields onCancel={finish} />
        </Form>
      </FormDialog>
    </>
  );
}
