import { Stack } from '@mui/material';
import { BadgeCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { FRESH } from '../../api/admin/acts';
import { useListCategoriesQuery } from '../../api/catalog';
import { useListOwnCredentialsQuery, useRemoveCredentialMutation } from '../../api/credentials';
import { unseal } from '../../api/sealed';
import { ConfirmButton } from '../../components/ConfirmButton';
import { CredentialFile } from '../../components/CredentialFile';
import { PagedList } from '../../components/PagedList';
import { certificates as says } from '../../lib/i18n/recordKeeping';
import { t } from '../../lib/i18n/t';
import { useToast } from '../toast/useToast';
import { CredentialButton } from './CredentialButton';

export function OwnCredentials(): ReactElement {
  const query = useListOwnCredentialsQuery(undefined, FRESH);
  const categories = useListCategoriesQuery().currentData?.items;
  const [remove] = useRemoveCredentialMutation();
  const { report } = useToast();
  const { done, ...asking } = says.remove;
  return (
    <PagedList query={query} rowHeight={280} none={{ icon: BadgeCheck, ...says.none }}>
      {(credentials) => (
        <Stack spacing={2}>
          {credentials.map((credential) => (
            <CredentialFile
              key={credential.id}
              credential={{ ...credential, ...unseal(credential.proof) }}
              categories={categories}
              action={
                <Stack direction="row" spacing={1}>
                  <CredentialButton size="small" variant="outlined" credential={credential} />
                  <ConfirmButton
                    {...asking}
                    color="error"
                    label={t.actions.remove}
                    onConfirm={() => report(remove(credential.id), done)}
                  />
                </Stack>
              }
            />
          ))}
        </Stack>
      )}
    </PagedList>
  );
}
