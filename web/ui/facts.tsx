import type { ReactNode } from 'react';
import { count, dollars, words } from './format.js';

/** Any JSON, for reading: names become words, and a name that ends in "Cents" holds money. */
export function Facts({ of }: { of: object }): ReactNode {
  const entries = Object.entries(of as Record<string, unknown>);
  if (entries.length === 0) return <span className="muted">None</span>;
  return (
    <dl className="facts">
      {entries.map(([name, value], index) => {
        const isMoney = typeof value === 'number' && /.Cents$/.test(name);
        return (
          <div key={name}>
            <dt>{Array.isArray(of) ? index + 1 : words(isMoney ? name.slice(0, -5) : name)}</dt>
            <dd>{isMoney ? dollars(value) : shown(value)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function shown(value: unknown): ReactNode {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  // A small number may be a year, which takes no separator.
  if (typeof value === 'number') return Math.abs(value) < 10_000 ? value : count(value);
  if (typeof value === 'string') return value;
  return <Facts of={value ?? {}} />;
}
