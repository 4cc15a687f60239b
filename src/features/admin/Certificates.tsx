import { Link, Stack } from '@mui/material';
import { BadgeCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CredentialStatus } from '../../../contract/provenance';
import { FRESH } from '../../api/admin/acts';
import { useListCategoriesQuery } from '../../api/catalog';
import {
  useCheckCredentialMutation,
  useListCredentialsQuery,
  useRejectCredentialMutation,
  type KeptCredential,
} from '../../api/credentials';
import { unseal } from '../../api/sealed';
import { CredentialFile } from '../../components/CredentialFile';
import { PagedList } from '../../components/PagedList';
import { dateAndTime } from '../../lib/format';
import { admin } from '../../lib/i18n/admin';
import { certificates } from '../../lib/i18n/recordKeeping';
import { useUrlState } from '../../lib/url';
import { ActButton, ReasonButton } from './Acts';

const says = certificates.desk;

function Verdict({ id, version, status }: KeptCredential): ReactElement {
  const [check] = useCheckCredentialMutation();
  const [reject] = useRejectCredentialMutation();
  return (
    <Stack direction="row" spacing={1}>
      {status !== 'checked' && (
        <ActButton
          variant="contained"
          label={says.check}
          done={says.checked}
          ask={{
            question: says.checkQuestion,
            consequence: says.checkHelp,
            destructive: false,
            decline: admin.goBack,
          }}
          act={() => check({ id, version })}
        />
      )}
      {status !== 'rejected' && (
        <ReasonButton
          name={`reject:${id}`}
          label={says.reject}
          title={says.rejectTitle}
          lead={says.rejectHelp}
          done={says.rejected}
          act={({ reason }) => reject({ id, version, reason })}
        />
      )}
    </Stack>
  );
}

/** It does not poll: a claim must not change between an admin's look at it and their verdict. */
export function Certificates({ status }: { status: CredentialStatus }): ReactElement {
  const query = useListCredentialsQuery({ status, page: useUrlState().page, limit: 10 }, FRESH);
  const categories = useListCategoriesQuery().currentData?.items;
  return (
    <PagedList query={query} rowHeight={320} none={{ icon: BadgeCheck, ...says.none }}>
      {(credentials) => (
        <Stack spacing={2}>
          {credentials.map((credential) => {
            const { id, shop, statedAt, proof } = credential;
            const link = (
              <Link href={`/admin/users/${shop.id}`} underline="always">
                {shop.name}, {shop.town}
              </Link>
            );
            return (
              <CredentialFile
                key={id}
                credential={{ ...credential, ...unseal(proof) }}
                categories={categories}
                facts={[
                  [says.shop, link],
                  [says.stated, dateAndTime(statedAt)],
                ]}
                action={<Verdict {...credential} />}
              />
            );
          })}
        </Stack>
      )}
    </PagedList>
  );
}
