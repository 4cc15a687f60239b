import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { profileChanges } from '../../../contract/requests/auth';
import type { User } from '../../../contract/wire/account';
import { Field } from '../../components/form/Field';
import { Form, Submit } from '../../components/form/Form';
import { phoneNumber } from '../../lib/format';
import { t } from '../../lib/i18n/inner';
import { useAppDispatch } from '../../lib/storeHooks';
import { useDraft } from '../drafts/useDraft';
import { updateProfile } from './accountActs';

export function ProfileForm({ user: { name, phone } }: { user: User }): ReactElement {
  const dispatch = useAppDispatch();
  const draft = useDraft('profile', { name, phone: phone ? phoneNumber(phone) : '' });
  return (
    <Form
      {...draft.form}
      schema={profileChanges}
      failed={t.profile.updateFailed}
      onSubmit={(changes) => dispatch(updateProfile(changes)).then(draft.drop)}
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, columnGap: 2, rowGap: 1 }}>
        <Field name="name" label={t.auth.name} autoComplete="name" />
        <Field name="phone" type="tel" label={t.profile.phone} autoComplete="tel" />
      </Box>
      <Submit sx={{ alignSelf: 'start' }}>{t.profile.save}</Submit>
    </Form>
  );
}
