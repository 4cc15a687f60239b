import { yupResolver } from '@hookform/resolvers/yup';
import { Alert, Button, Stack, type ButtonProps } from '@mui/material';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { FormProvider, useForm, useFormState, type FieldValues, type Resolver } from 'react-hook-form';
import type { AnyObjectSchema, InferType } from 'yup';
import { t } from '../../lib/i18n/t';
import { useCarried, useCarrying } from './carried';

interface FormProps<Schema extends AnyObjectSchema, Typed> {
  schema: Schema;
  initial?: Typed;
  /** In a form that keeps no draft, the fields that outlive a change of language. Never a secret. */
  carries?: string[];
  /** If it throws the server's refusal, each message goes to its field, and all that was typed stays. */
  onSubmit(values: InferType<Schema>): Promise<unknown>;
  onType?(typed: Typed): void;
  /** For a failure that brings no message. */
  failed?: string;
  /** Stands below the message of a failure. */
  remedy?(error: unknown): ReactNode;
  children: ReactNode;
}

export function Form<Schema extends AnyObjectSchema, Typed extends FieldValues>(
  props: FormProps<Schema, Typed>,
): ReactElement {
  const { schema, initial, carries, onSubmit, onType, failed = t.errors.unknown, remedy, children } = props;
  const [failure, setFailure] = useState<unknown>();
  const carried = useCarried(carries);
  const form = useForm<FieldValues>({
    resolver: yupResolver(schema) as Resolver,
    defaultValues: { ...initial, ...carried },
    mode: 'onTouched',
  });
  const { subscribe, getValues } = form;
  useCarrying(carries, getValues);
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) => onType?.(structuredClone(values) as Typed),
      }),
    [subscribe, onType],
  );

  async function submit(values: FieldValues): Promise<void> {
    try {
      await onSubmit(values);
    } catch (error) {
      setFailure(error);
      const { message, fields = {} } = error as { message?: string; fields?: Record<string, string> };
      const named = Object.keys(form.getValues()).filter((name) => fields[name]);
      named.forEach((name, at) => form.setError(name, { message: fields[name] }, { shouldFocus: at === 0 }));
      if (named.length === 0) form.setError('root', { message: message || failed });
    }
  }

  const refusal = form.formState.errors.root?.message;
  return (
    <FormProvider {...form}>
      <Stack
        component="form"
        noValidate
        spacing={1}
        onSubmit={(event) => {
          // React would pass the submit of a dialog's form on to a form that holds its button.
          event.stopPropagation();
          void form.handleSubmit(submit)(event);
        }}
      >
        {refusal && (
          <Alert severity="error" sx={{ mb: 1.5 }}>
            <span>{refusal}</span>
            {remedy?.(failure)}
          </Alert>
        )}
        {children}
      </Stack>
    </FormProvider>
  );
}

export function Submit(props: ButtonProps): ReactElement {
  return <Button type="submit" variant="contained" loading={useFormState().isSubmitting} {...props} />;
}
