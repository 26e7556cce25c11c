import type { ReactNode } from 'react';
import { count, dollars, isMoney, labelOf, words } from './format.js';

/** Any JSON, for reading: names become words, and a name that ends in "Cents" holds money. */
export function Facts({ of }: { of: object }): ReactNode {
  const entries = Object.entries(of as Record<string, unknown>);
  if (entries.length === 0) return <span className="muted">None</span>;
  return (
    <dl className="facts">
      {entries.map(([name, value], index) => {
        const isCents = isMoney(name) && (typeof value === 'number' || Array.isArray(value));
        return (
          <div key={name}>
            <dt>{Array.isArray(of) ? index + 1 : (isCents ? labelOf : words)(name)}</dt>
            <dd>
              <FactValue name={name} value={value} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function FactValue({ name, value }: { name: string; value: unknown }): ReactNode {
  if (typeof value === 'number' && isMoney(name)) return dollars(value);
  if (Array.isArray(value) && isMoney(name)) {
    return (
      <Facts of={value.map((item: unknown) => (typeof item === 'number' ? dollars(item) : item))} />
    );
  }
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  // A small number may be a year, which takes no separator.
  if (typeof value === 'number') return Math.abs(value) < 10_000 ? value : count(value);
  if (typeof value === 'string') return value;
  return <Facts of={value ?? {}} />;
}
