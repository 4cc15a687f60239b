import { mapValues, orNull, type JsonSchema } from './jsonSchema';

const shapeOf = ({ properties, required }: JsonSchema): string => JSON.stringify([properties, required]);

const isRecord = (value: unknown): value is JsonSchema =>
  typeof value === 'object' && value !== null && 'properties' in value;

export interface ResponseSchemas {
  /** The schema in OpenAPI's dialect, with each named shape as a reference. */
  describe(schema: JsonSchema): JsonSchema;
  /** The shapes that have been referred to. */
  components: Record<string, JsonSchema>;
}

/** `exported` holds the shapes that have names. TypeBox copies a shape to change it, so they are known by their fields. */
export function responseSchemas(exported: Record<string, unknown>): ResponseSchemas {
  const names = new Map<string, string>();
  for (const [name, shape] of Object.entries(exported)) if (isRecord(shape)) names.set(shapeOf(shape), name);
  const components: Record<string, JsonSchema> = {};

  const inline = ({ properties, items, ...rest }: JsonSchema): JsonSchema => ({
    ...rest,
    ...(properties && { properties: mapValues(properties, describe) }),
    ...(items && { items: describe(items) }),
  });

  function describe({ nullable, ...schema }: JsonSchema): JsonSchema {
    if (nullable) return orNull(describe(schema));
    const name = schema.properties && names.get(shapeOf(schema));
    if (!name) return inline(schema);
    components[name] ??= inline(schema);
    return { $ref: `#/components/schemas/${name}` };
  }

  return { describe, components };
}
