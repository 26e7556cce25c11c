import { deepEquals, type FieldPathList, type FieldProps, type RJSFSchema } from '@rjsf/utils';
import { type ReactNode, useEffect, useState } from 'react';
import { isMoney, labelOf } from '../../src/policies/wording.js';
import { useFault } from '../ui/faults.js';
import { Checkbox, Choice, Field, TextField } from '../ui/field.js';
import { dollars, words } from '../ui/format.js';
import { TAKES_NULL } from './drawable-schema.js';
import { DOLLARS, PLAIN } from './typed-numbers.js';

const INPUT_TYPES: Partial<Record<string, string>> = { date: 'date', email: 'email' };

interface Common {
  label: string;
  hint?: string;
  fault?: string;
  isOptional: boolean;
}

/** An item of a list is numbered, so that no two have one label. */
export function titleOf({ title }: RJSFSchema, path: FieldPathList): string {
  const last = path.at(-1) ?? '';
  return typeof last === 'number' ? `${title ?? 'Item'} ${last + 1}` : (title ?? labelOf(last));
}

/** Each value that may be chosen, with its words. */
export function choicesOf(schema: RJSFSchema, isCents = false): [unknown, string][] | undefined {
  const wordsFor = (value: unknown): string => {
    if (typeof value === 'boolean') return value ? 'Yes' : 'No';
    if (typeof value === 'number' && isCents) return dollars(value);
    if (typeof value !== 'string') return value === null ? 'None' : JSON.stringify(value);
    // Only what looks like a program's name is reworded: "BC" stays as it is.
    return /^[a-z]\w*$|^[A-Z]+(_[A-Z]+)+$/.test(value) ? words(value) : value;
  };
  const alternatives = (schema.oneOf ?? schema.anyOf) as RJSFSchema[] | undefined;
  if (alternatives) {
    return alternatives.map(({ title, const: only, enum: [value = only] = [] }) => [
      value,
      title ?? wordsFor(value),
    ]);
  }
  const names = (schema.enumNames ?? schema['ui:enumNames']) as string[] | undefined;
  const ofType = [schema.type].flat().includes('boolean') ? [true, false] : undefined;
  const values = schema.const === undefined ? (schema.enum ?? ofType) : [schema.const];
  return values?.map((value, index) => [value, names?.[index] ?? wordsFor(value)]);
}

/** A question with one answer: a choice, a number or a text. */
export function Question(props: FieldProps<unknown>): ReactNode {
  const { schema, formData: value, required } = props;
  const { path } = props.fieldPathId;
  const types = [schema.type].flat();
  const name = path.findLast((step) => typeof step === 'string') ?? '';
  const isCents = isMoney(name) && types.includes('integer');
  const choices = choicesOf(schema, isCents);
  const change = (next: unknown): void => props.onChange(next, path);
  const fault = useFault(path.join('.'), value);
  // A field of one line would drop the line breaks of a stored text.
  const [hasLines] = useState(schema['ui:widget'] === 'textarea' || textOf(value).includes('\n'));
  const common: Common = {
    label: titleOf(schema, path),
    hint: schema.description,
    fault:
      fault && (value ?? undefined) === undefined && /^must be/.test(fault) ? 'is required' : fault,
    isOptional: (!required || schema[TAKES_NULL] === true) && typeof path.at(-1) === 'string',
  };

  if (choices?.length === 1 && choices[0]?.[0] === true) {
    return (
      <Checkbox
        {...common}
        fault={fault && 'must be ticked'}
        checked={value === true}
        onChange={({ target }) => change(target.checked || undefined)}
      />
    );
  }
  if (choices) {
    const chosen = choices.findIndex(([choice]) => deepEquals(choice, value));
    return (
      <Choice
        {...common}
        fault={common.fault?.replace(/^must be one of.*/, 'must be one of the choices')}
        options={[
          ['-1', ''],
          ...choices.map(([, text], index): [string, string] => [String(index), text]),
        ]}
        value={String(chosen)}
        onChange={(index) => change(choices[Number(index)]?.[0])}
      />
    );
  }
  if (types.includes('integer') || types.includes('number')) {
    const mayBeNegative = (schema.minimum ?? schema.exclusiveMinimum ?? -1) < 0;
    return <NumberField {...common} {...{ value, change, isCents, mayBeNegative }} />;
  }
  const Text = hasLines ? TextField : Field;
  return (
    <Text
      {...common}
      {...(!hasLines && { type: INPUT_TYPES[schema.format ?? ''] })}
      value={textOf(value)}
      onChange={({ target }: { target: { value: string } }) => change(target.value || undefined)}
    />
  );
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : value === null ? '' : (JSON.stringify(value) ?? '');
}

interface NumberProps extends Common {
  value: unknown;
  change: (value: unknown) => void;
  isCents: boolean;
  mayBeNegative: boolean;
}

/** What cannot be read is sent as text, so that the service refuses it along with every other fault. */
function NumberField({ value, change, isCents, mayBeNegative, ...common }: NumberProps): ReactNode {
  const notation = isCents ? DOLLARS : PLAIN;
  const valueOf = (text: string): unknown =>
    text.trim() ? (notation.read(text) ?? text) : undefined;
  const [typed, setTyped] = useState<string>();
  const dropStaleText = (): void => {
    if (typed !== undefined && valueOf(typed) !== (value ?? undefined)) setTyped(undefined);
  };
  useEffect(dropStaleText, [value]);
  const shown = typeof value === 'number' ? notation.show(value) : textOf(value);

  let { fault } = common;
  if (fault && typeof value === 'string') fault = notation.advice;
  // The service gives its limits in cents.
  else if (isCents) fault = fault?.replace(/-?\d+/g, (cents) => dollars(Number(cents)));
  return (
    <Field
      {...common}
      hint={isCents ? `${common.hint ?? ''} In dollars.`.trim() : common.hint}
      fault={fault}
      // A phone's decimal keypad may have no minus sign.
      inputMode={mayBeNegative ? 'text' : 'decimal'}
      value={typed ?? shown}
      onChange={({ target }) => {
        setTyped(target.value);
        change(valueOf(target.value));
      }}
      onBlur={dropStaleText}
    />
  );
}
