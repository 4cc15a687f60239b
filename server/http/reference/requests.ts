import type {
  SchemaDescription,
  SchemaFieldDescription,
  SchemaInnerTypeDescription,
  SchemaObjectDescription,
} from 'yup';
import { mapValues, orNull, type JsonSchema } from './jsonSchema';

type Description = SchemaDescription &
  Partial<Pick<SchemaObjectDescription, 'fields'> & Pick<SchemaInnerTypeDescription, 'innerType'>>;

const BOUNDS: Record<string, [least: string, most: string] | undefined> = {
  string: ['minLength', 'maxLength'],
  number: ['minimum', 'maximum'],
  array: ['minItems', 'maxItems'],
};
const FORMATS: Record<string, string> = { email: 'email', day: 'date' };

/** The server fills in a default, and an object that is left out is one without fields. */
const isNeeded = (field: Description): boolean =>
  !field.optional && (field.default === undefined || field.type === 'object');

function rulesOf({ type, tests }: Description): JsonSchema {
  const [least = '', most = ''] = BOUNDS[type] ?? [];
  const rules: JsonSchema = {};
  for (const { name = '', params } of tests) {
    if (name === 'required' && type === 'string') rules[least] ??= 1;
    if (name === 'min') rules[least] = params?.min;
    if (name === 'max') rules[most] = params?.max;
    if (name === 'integer') rules.type = 'integer';
    if (name in FORMATS) rules.format = FORMATS[name];
    // It holds for the tidied value. As a `pattern`, it would forbid the spaces and small letters that are taken.
    if (name === 'matches') rules.description = `Once tidied, it matches \`${String(params?.regex)}\`.`;
  }
  return rules;
}

/** What a yup schema takes, from its `describe()`. A rule that is a function of its own cannot be told. */
export function requestSchema(described: SchemaFieldDescription): JsonSchema {
  const field = described as Description;
  const { type, label, oneOf, notOneOf, fields, innerType } = field;
  if (type === 'mixed') return { title: label };
  const schema: JsonSchema = { type, title: label, ...rulesOf(field) };
  if (oneOf.length > 0) schema.enum = oneOf;
  if (notOneOf.length > 0) schema.not = { enum: notOneOf };
  if (innerType && !Array.isArray(innerType)) schema.items = requestSchema(innerType);
  if (fields) {
    schema.properties = mapValues(fields, requestSchema);
    const required = Object.keys(fields).filter((name) => isNeeded(fields[name] as Description));
    if (required.length > 0) schema.required = required;
  } else if (field.default !== '') schema.default = field.default;
  return field.nullable ? orNull(schema) : schema;
}
