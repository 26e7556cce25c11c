import { z } from 'zod';
import { canonicalJson, type Json, type JsonObject } from '../../values/json.js';
import { BLANK_VALUES } from '../schemas/survey.js';

// Camunda lets FEEL work out most settings in the browser. These parsers accept only fixed values.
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

/** The settings of a Camunda form's component that we support. Those for its appearance are left out. */
export const COMPONENT = z.object({
  type: z.string(),
  key: name.optional(),
  path: name.optional(),
  components: z.array(z.json()).optional(),
  conditional: z.object({ hide: z.string().optional() }).optional(),
  text: z.string().optional(),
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
  isRepeating: z.boolean().optional(),
  allowAddRemove: z.boolean().optional(),
  defaultRepetitions: z.int().min(0).max(100).optional(),
  valuesKey: absent,
  valuesExpression: absent,
  serializeToString: absent,
  disallowPassedDates: absent,
});

export type Component = z.infer<typeof COMPONENT>;

/** The schema of a field's value, or undefined for a type of component that we do not know. */
export function schemaOfField(field: Component): JsonObject | undefined {
  const rules = rulesOf(field);
  if (!rules) return undefined;
  const mayBeBlank = !field.validate?.required && field.type !== 'checkbox';
  const whole = {
    // The Modeler gives every date the label "Date time", which form-js never shows.
    title: field.dateLabel || field.label || undefined,
    description: field.description,
    ...rules,
    default: defaultOf(field) ?? rules.default,
    [BLANK_VALUES]: mayBeBlank ? [...new Set([null, emptyValueOf(field)])] : undefined,
  };
  return JSON.parse(JSON.stringify(whole)) as JsonObject;
}

/** The value that form-js gives a field that has no default and has not been touched. */
export function emptyValueOf({ type }: Component): Json {
  if (type === 'checkbox') return false;
  return type === 'textfield' || type === 'textarea' ? '' : null;
}

/** Drops a default that is not among the choices, as happens when a choice is renamed or removed. */
function defaultOf({ defaultValue, values }: Component): Json | undefined {
  if (!values) return defaultValue;
  const offered = new Set(values.map(({ value }) => canonicalJson(value)));
  const isOffered = (value: unknown): boolean => offered.has(canonicalJson(value));
  if (isOffered(defaultValue)) return defaultValue;
  return Array.isArray(defaultValue) ? defaultValue.filter(isOffered) : undefined;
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
        'ui:widget': field.type === 'textarea' ? 'textarea' : undefined,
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
