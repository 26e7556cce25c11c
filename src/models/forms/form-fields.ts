import { z } from 'zod';
import type { JsonObject } from '../../values/json.js';

// Camunda lets FEEL work out most settings in the browser. These take fixed values only.
const text = z.string().refine((value) => !value.startsWith('=') && !value.includes('{{'));
const number = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d*\.?\d+$/)
    .transform(Number),
]);
const name = z.string().regex(/^(\w+(\.\w+)*)?$/);
const absent = z.union([z.literal(false), z.literal('')]).optional();

/** A component of a Camunda form, as far as we can honour it. Its looks are left out. */
export const COMPONENT = z.object({
  type: z.string(),
  key: name.optional(),
  path: name.optional(),
  components: z.array(z.json()).optional(),
  conditional: z.object({ hide: z.string().optional() }).optional(),
  text: text.optional(),
  label: text.optional(),
  dateLabel: text.optional(),
  description: text.optional(),
  readonly: z.boolean().optional(),
  disabled: z.boolean().optional(),
  defaultValue: z.json().optional(),
  values: z.array(z.object({ value: z.json(), label: z.string() })).optional(),
  decimalDigits: z.int().min(0).max(9).optional(),
  increment: number.optional(),
  subtype: z.literal('date').optional(),
  validate: z
    .object({
      required: z.boolean().optional(),
      min: number.optional(),
      max: number.optional(),
      minLength: number.optional(),
      maxLength: number.optional(),
      pattern: z.string().optional(),
      validationType: z.enum(['', 'custom', 'email']).optional(),
    })
    .optional(),
  valuesKey: absent,
  valuesExpression: absent,
  serializeToString: absent,
  disallowPassedDates: absent,
  disallowAddOrRemove: absent,
});

export type Component = z.infer<typeof COMPONENT>;

/** The schema of a field's value, or undefined for a type of component that we do not know. */
export function schemaOfField(field: Component): JsonObject | undefined {
  const rules = rulesOf(field);
  if (!rules) return undefined;
  const { dateLabel, label = dateLabel, description, defaultValue } = field;
  const whole = { title: label, description, ...rules, default: defaultValue ?? rules.default };
  return JSON.parse(JSON.stringify(whole)) as JsonObject;
}

function rulesOf(field: Component): Record<string, unknown> | undefined {
  const { required, min, max, minLength, maxLength, pattern, validationType } =
    field.validate ?? {};
  const oneOf = field.values?.map(({ value, label }) => ({ const: value, title: label }));
  switch (field.type) {
    case 'textfield':
    case 'textarea':
      return {
        type: 'string',
        minLength: minLength ?? (required ? 1 : undefined),
        maxLength,
        pattern,
        format: validationType === 'email' ? 'email' : undefined,
      };
    case 'number': {
      const { decimalDigits: digits, increment } = field;
      return {
        type: digits === 0 ? 'integer' : 'number',
        minimum: min,
        maximum: max,
        multipleOf: increment ?? (digits ? Number(`1e-${digits}`) : undefined),
      };
    }
    case 'checkbox':
      return required ? { type: 'boolean', const: true } : { type: 'boolean', default: false };
    case 'datetime':
      return { type: 'string', format: 'date' };
    case 'select':
    case 'radio':
      return oneOf && { oneOf };
    case 'checklist':
    case 'taglist':
      return (
        oneOf && { type: 'array', items: { oneOf }, uniqueItems: true, minItems: required ? 1 : 0 }
      );
    default:
      return undefined;
  }
}
