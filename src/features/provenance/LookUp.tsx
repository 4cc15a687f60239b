import { ScanSearch, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { bySerial } from '../../../contract/requests/provenance';
import { piecePath } from '../../../contract/serials';
import { Field } from '../../components/form/Field';
import { Form, Submit } from '../../components/form/Form';
import { Notice } from '../../components/Notice';
import { Page } from '../../components/Page';
import { provenance } from '../../lib/i18n/provenance';

const says = provenance.lookUp;

/** `unknown` is a serial that found nothing, and is offered for correcting. */
export function LookUp({ unknown }: { unknown?: string }): ReactElement {
  const navigate = useNavigate();
  const notice = unknown
    ? { icon: SearchX, title: says.unknown, text: says.unknownHelp }
    : { icon: ScanSearch, title: says.title, text: says.lead };
  return (
    <Page title={notice.title} width="sm">
      <Notice level="h1" {...notice} />
      <Form
        schema={bySerial}
        initial={{ serial: unknown ?? '' }}
        carries={['serial']}
        onSubmit={async ({ serial }) => navigate(piecePath(serial))}
      >
        <Field
          name="serial"
          label={provenance.serial}
          helperText={says.help}
          autoComplete="off"
          slotProps={{ htmlInput: { autoCapitalize: 'characters', spellCheck: false } }}
        />
        <Submit size="large">{says.submit}</Submit>
      </Form>
    </Page>
  );
}
