import { skipToken } from '@reduxjs/toolkit/query';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { QUOTE_LIMITS, stagesOf, USUAL_TERMS } from '../../../contract/commissions';
import { rupees } from '../../../contract/money';
import { offerRequest } from '../../../contract/requests/commissions';
import type { Input } from '../../../contract/requests/fields';
import { says as messages } from '../../../contract/requests/messages';
import { useListCategoriesQuery } from '../../api/catalog';
import { useGetEarliestFinishQuery, useSendQuoteMutation } from '../../api/commissions';
import { ChipsField } from '../../components/form/ChipsField';
import { Choice } from '../../components/form/Choice';
import { DayField } from '../../components/form/DayField';
import { Field } from '../../components/form/Field';
import { across, FieldGrid } from '../../components/form/FieldGrid';
import { Fold } from '../../components/form/Fold';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { AmountField, CountField } from '../../components/form/NumberFields';
import { date } from '../../lib/format';
import { commissions, quoting as says } from '../../lib/i18n/commissions';
import { editor } from '../../lib/i18n/listings';
import { countOf, paiseOf, typedAmount, typedCount, typedPercent } from '../../lib/typed';
import { useSettled } from '../../lib/useSettled';
import { useDraft, type useDialogDraft } from '../drafts/useDraft';
import { rateOf } from '../listing/listingForm';
import { taxFields } from '../listing/listingSchema';
import { useToast } from '../toast/useToast';

const { leastPrice, depositPercent: percent } = QUOTE_LIMITS;

const schema = offerRequest.pick(['title', 'description', 'category', 'materials', 'readyBy']).shape({
  ...taxFields,
  price: typedAmount(editor.price, leastPrice).required(messages.required),
  shipping: typedAmount(says.shipping),
  depositPercent: typedPercent(says.deposit, percent.least, percent.most).required(messages.required),
  workDays: typedCount(says.workDays, 1, QUOTE_LIMITS.workDays).required(messages.required),
  changes: typedCount(says.changes, 0, QUOTE_LIMITS.changes).required(messages.required),
});
type Typed = Input<typeof schema>;

const BLANK = {
  materials: [],
  depositPercent: String(USUAL_TERMS.depositPercent),
  changes: String(USUAL_TERMS.changes),
};

const figuresOf = (typed: Partial<Typed>): Parameters<typeof stagesOf>[0] => ({
  price: paiseOf(typed.price) ?? 0,
  shipping: paiseOf(typed.shipping) ?? 0,
  depositPercent: parseInt(typed.depositPercent ?? ''),
});

function Deposit(): ReactElement {
  const figures = figuresOf(useWatch());
  const { deposit, balance } = stagesOf(figures);
  const split = deposit > 0 && balance > 0 ? says.split(rupees(deposit), rupees(balance)) : undefined;
  return <CountField name="depositPercent" label={says.deposit} helperText={split} />;
}

function ReadyBy(): ReactElement {
  const workDays = countOf(useSettled(useWatch<Typed, 'workDays'>({ name: 'workDays' }) ?? '', 300));
  const isKnown = workDays >= 1 && workDays <= QUOTE_LIMITS.workDays;
  const earliest = useGetEarliestFinishQuery(isKnown ? { workDays } : skipToken).currentData?.readyBy;
  return (
    <DayField name="readyBy" label={says.readyBy} helperText={earliest && says.earliest(date(earliest))} />
  );
}

interface QuoteDialogProps {
  conversationId: string;
  draft: ReturnType<typeof useDialogDraft>;
}

export default function QuoteDialog({ conversationId: id, draft }: QuoteDialogProps): ReactElement {
  const toast = useToast();
  const [sendQuote] = useSendQuoteMutation();
  const { form } = useDraft(`quote:${id}`, BLANK);
  const categories = useListCategoriesQuery().data?.items ?? [];

  async function send(typed: Typed): Promise<void> {
    await sendQuote({
      ...{ id, ...typed, ...figuresOf(typed) },
      ...{ workDays: countOf(typed.workDays), changes: countOf(typed.changes) },
      ...{ hsn: typed.hsn || null, gstRate: typed.gstRate ? rateOf(typed.gstRate) : null },
    }).unwrap();
    toast.show(says.sent);
    draft.finish();
  }

  return (
    <FormDialog {...draft.dialog} maxWidth="sm" title={commissions.quote} lead={says.lead}>
      <Form {...form} schema={schema} onSubmit={send}>
        <FieldGrid>
          <Field autoFocus name="title" label={says.title} sx={across} />
          <Field multiline minRows={3} name="description" label={says.description} sx={across} />
          <Choice
            name="category"
            label={editor.category}
            options={[['', ''], ...categories.map(({ slug, name }): [string, string] => [slug, name])]}
          />
          <ChipsField
            name="materials"
            label={commissions.facts.materials}
            helperText={editor.options.valuesHelp}
          />
          <AmountField name="price" label={editor.price} />
          <AmountField name="shipping" label={says.shipping} helperText={says.shippingHelp} />
          <Deposit />
          <CountField name="changes" label={says.changes} helperText={says.changesHelp} />
          <CountField name="workDays" label={says.workDays} helperText={says.workDaysHelp} />
          <ReadyBy />
        </FieldGrid>
        <Fold says={says.tax} holds={['hsn', 'gstRate']}>
          <FieldGrid>
            <CountField name="hsn" label={editor.tax.hsn} helperText={editor.tax.hsnHelp} />
            <Field name="gstRate" label={editor.tax.gstRate} helperText={editor.tax.gstRateHelp} />
          </FieldGrid>
        </Fold>
        <DialogButtons submit={says.send} onCancel={draft.finish} />
      </Form>
    </FormDialog>
  );
}
