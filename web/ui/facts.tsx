import type { ReactNode } from 'react';
import { amount, isMoney, labelOf, unitOf } from './amounts.js';
import { count, words } from './format.js';
import { questionFor, type Schema, titleOf, titleOfChoice } from './schema-titles.js';

/**
 * Any JSON, for reading. A name becomes its title in the schema, or else words, and an amount is
 * shown in dollars.
 */
export function Facts({ of, schema }: { of: object; schema?: Schema | null }): ReactNode {
  const entries = Object.entries(of as Record<string, unknown>);
  if (entries.length === 0) return <span className="muted">None</span>;
  return (
    <dl className="facts">
      {entries.map(([name, value], index) => {
        const isCents = isMoney(name) && (typeof value === 'number' || Array.isArray(value));
        const question = questionFor(schema, name);
        const label = titleOf(question) ?? (isCents ? labelOf : words)(name);
        return (
          <div key={name}>
            <dt>{Array.isArray(of) ? index + 1 : label}</dt>
            <dd>
              <FactValue name={name} value={value} schema={question} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

interface ValueProps {
  name: string;
  value: unknown;
  schema?: Schema;
}

export function FactValue({ name, value, schema }: ValueProps): ReactNode {
  const choice = titleOfChoice(schema, value);
  if (choice) return choice;
  const unit = unitOf(name, schema);
  if (typeof value === 'number' && unit) return amount(value, unit);
  // The items of a list of amounts are amounts.
  if (Array.isArray(value) && unit)
    return <Facts of={value} schema={{ items: { 'x-unit': unit, ...questionFor(schema, '0') } }} />;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  // A small number may be a year, which takes no separator.
  if (typeof value === 'number') return Math.abs(value) < 10_000 ? value : count(value);
  if (typeof value === 'string') return value;
  return <Facts of={value ?? {}} schema={schema} />;
}
