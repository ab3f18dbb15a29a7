import type { AnyObjectSchema, SchemaDescription, SchemaFieldDescription } from 'yup';

type Described = SchemaDescription & {
  fields?: Record<string, SchemaFieldDescription>;
  innerType?: SchemaFieldDescription;
};

/** An editor reads `12.10` as a number and `no` as a boolean, where the site keeps both as text. */
const TEXT = ['string', 'number', 'boolean'];

function limit({ tests }: Described, name: 'min' | 'max'): number | undefined {
  return tests.find((test) => test.name === name)?.params?.[name] as number | undefined;
}

function isRequired(field: Described): boolean {
  if (field.nullable) return false;
  if (field.fields)
    return (
      field.default !== undefined &&
      Object.values(field.fields).some((inner) => isRequired(inner as Described))
    );
  return field.innerType ? Boolean(limit(field, 'min')) : !field.optional && field.default === undefined;
}

function convert(field: Described): Record<string, unknown> & { type: string[] } {
  // A key with nothing after it counts as left out.
  const blank = isRequired(field) ? [] : ['null'];
  if (field.fields) {
    const fields = Object.entries(field.fields as Record<string, Described>);
    const required = fields.filter(([, inner]) => isRequired(inner)).map(([key]) => key);
    return {
      type: ['object', ...(field.meta?.takesYesOrNo ? TEXT : []), ...blank],
      properties: Object.fromEntries(fields.map(([key, inner]) => [key, convert(inner)])),
      required: required.length > 0 ? required : undefined,
      additionalProperties: false,
    };
  }
  if (field.innerType) {
    // One item may stand without its dash, and texts may be listed with commas.
    const items = convert(field.innerType as Described);
    const lone = items.type.includes('object') ? items : { type: TEXT };
    const type = [...new Set(['array', ...lone.type, ...blank])];
    return { ...lone, type, items, minItems: limit(field, 'min'), maxItems: limit(field, 'max') };
  }
  if (typeof field.default === 'boolean')
    return { type: TEXT, default: field.default, examples: [true, false] };
  const { pattern, examples = field.oneOf ?? [] } = field.meta ?? {};
  return {
    type: [...(field.type === 'number' ? ['number', 'string'] : TEXT), ...blank],
    // A pattern of JSON Schema has no flags, so one that ignores case is left to `npm run check`.
    pattern: pattern?.ignoreCase ? undefined : pattern?.source,
    examples: examples.length > 0 ? examples : undefined,
  };
}

/** What an editor can check of a Yup schema: its keys, their shapes and which are required. */
export function toJsonSchema(schema: AnyObjectSchema): object {
  return convert(schema.describe());
}
