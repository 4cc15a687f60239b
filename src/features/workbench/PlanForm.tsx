import { Button } from '@mui/material';
import { useRef, type ComponentProps, type ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { AnyObjectSchema, InferType } from 'yup';
import { codeOf } from '../../api/errors';
import { Form } from '../../components/form/Form';
import { bench } from '../../lib/i18n/queue';
import { useToast } from '../toast/useToast';

type PlanFormProps<Schema extends AnyObjectSchema, Typed extends FieldValues> = Pick<
  ComponentProps<typeof Form<Schema, Typed>>,
  'schema' | 'initial' | 'onType' | 'children'
> & { onSave(values: InferType<Schema>, acceptDelays: boolean): Promise<unknown> };

/** The refusal stands at the top of the form, which on a phone is far from its Save button. */
const bringIntoView = (button: HTMLElement | null): void => button?.scrollIntoView({ block: 'center' });

/** A change to the plan. If the server says that orders would be late, it offers to save that very change anyway. */
export function PlanForm<Schema extends AnyObjectSchema, Typed extends FieldValues>({
  onSave,
  ...form
}: PlanFormProps<Schema, Typed>): ReactElement {
  const toast = useToast();
  const last = useRef({ sent: '', isAccepted: false });

  async function save(values: InferType<Schema>): Promise<void> {
    const sent = JSON.stringify(values);
    const acceptDelays = last.current.isAccepted && last.current.sent === sent;
    last.current = { sent, isAccepted: false };
    await onSave(values, acceptDelays);
    toast.show(bench.saved);
  }

  const remedy = (error: unknown) =>
    codeOf(error) === 'breaks_promises' && (
      <Button
        ref={bringIntoView}
        size="small"
        variant="outlined"
        color="inherit"
        onClick={({ currentTarget }) => {
          last.current.isAccepted = true;
          currentTarget.form?.requestSubmit();
        }}
        sx={{ display: 'flex', mt: 1 }}
      >
        {bench.accept}
      </Button>
    );
  return <Form {...form} onSubmit={save} remedy={remedy} />;
}
