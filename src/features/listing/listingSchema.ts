import * as yup from 'yup';
import { LIMITS } from '../../../contract/limits';
import { newProduct } from '../../../contract/requests/catalog';
import { fields, list, requiredText, text } from '../../../contract/requests/fields';
import { says } from '../../../contract/requests/messages';
import { editor } from '../../lib/i18n/listings';
import { typedAmount, typedCount } from '../../lib/typed';
import {
  countCombinations,
  hasOneStock,
  hasOptions,
  rateOf,
  shownRows,
  type ListingForm,
} from './listingForm';

export const price = typedAmount(editor.price, 1).required(says.required);
export const stock = typedCount(editor.stock, 0, LIMITS.stock).required(says.required);
const leadDays = typedCount(editor.making.leadDays, 1, 365).required(says.required);
const batchSize = typedCount(editor.making.batchSize, 1, LIMITS.quantity).defined();

export function problemWith(schema: yup.StringSchema<string>, typed: string): string | undefined {
  try {
    schema.validateSync(typed);
    return undefined;
  } catch (error) {
    return (error as yup.ValidationError).message;
  }
}

/** Which figures are needed depends on the rest of the form. */
function problemsOf(form: ListingForm): [path: string, problem: string | undefined | false][] {
  const { choices, isMadeToOrder } = form;
  const rows = shownRows(form).filter(({ isOffered }) => isOffered);
  const names = choices.map(({ name }) => name.toLowerCase());
  const isOverLimit =
    countCombinations(choices) > LIMITS.variants &&
    rows.length >= LIMITS.variants &&
    rows.some(({ id }) => !id);
  return [
    ['price', !hasOptions(choices) && problemWith(price, form.price)],
    ['stock', !isMadeToOrder && hasOneStock(form) && problemWith(stock, form.stock)],
    ['leadDays', isMadeToOrder && problemWith(leadDays, form.leadDays)],
    ['batchSize', isMadeToOrder && problemWith(batchSize, form.batchSize)],
    ['choices[0].values', isOverLimit && editor.options.tooMany(countCombinations(choices))],
    ['choices[0].values', hasOptions(choices) && rows.length === 0 && editor.options.noneOffered],
    ...names.map((name, at): [string, string | false] => [
      `choices[${at}].name`,
      name !== '' && names.indexOf(name) < at && editor.options.repeated,
    ]),
    ...rows.flatMap((row): [string, string | undefined | false][] => [
      [`rows[${row.at}].price`, problemWith(price, row.price)],
      [`rows[${row.at}].stock`, !isMadeToOrder && !hasOneStock(form) && problemWith(stock, row.stock)],
    ]),
  ];
}

const option = fields({
  name: requiredText('Option', 40),
  values: list('Choices', LIMITS.variants, requiredText('A choice', 80)).min(1, editor.options.noValues),
});

export const taxFields = {
  hsn: text('HSN code', 20).matches(/^([\s.]*\d){4}(([\s.]*\d){2}){0,2}$/, {
    message: says.hsn,
    excludeEmptyString: true,
  }),
  gstRate: text('GST rate', 10)
    .label(editor.tax.gstRate)
    .test('rate', editor.tax.notARate, (typed = '') => rateOf(typed) >= 0 && rateOf(typed) <= 40),
};

export const listingSchema = newProduct
  .pick(['title', 'description', 'category', 'size', 'care', 'origin', 'materials', 'tags'])
  .shape({
    photos: list('Photos', LIMITS.pictures, fields({ alt: text('Description', 300) })),
    choices: list('Options', LIMITS.options, option),
    personalisation: text('The question', 300),
    shippingFee: typedAmount(editor.tax.shippingFee),
    ...taxFields,
  })
  .test('figures', (form, { createError }) => {
    const errors = problemsOf(form as ListingForm).flatMap(([path, problem]) =>
      problem ? createError({ path, message: () => problem }) : [],
    );
    return errors.length === 0 || new yup.ValidationError(errors);
  });
