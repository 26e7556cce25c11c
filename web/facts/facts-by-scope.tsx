import type { ReactNode } from 'react';
import type { FactScope, KeptFactFragment } from '../api/operations.generated.js';
import type { Values } from '../forms/entered.js';
import { Facts } from '../ui/facts.js';
import { useWording } from '../ui/policy-wording.js';

/** From the narrowest, which wins where several have one name. */
export const SCOPES: FactScope[] = ['APPLICATION', 'YEAR', 'STUDENT'];

export function placeOf(scope: FactScope, programYear?: string | null): string {
  if (scope === 'APPLICATION') return 'This application only';
  return scope === 'YEAR' ? `The student's year ${programYear}` : 'The student, in every year';
}

export function valuesOf(facts: KeptFactFragment[]): Values {
  return Object.fromEntries(facts.map(({ name, value }) => [name, value]));
}

/** One application's facts, under where each is kept. */
export function FactsByScope({ of }: { of: KeptFactFragment[] }): ReactNode {
  const wording = useWording().at('facts');
  if (of.length === 0) return <Facts of={{}} />;
  return SCOPES.map((scope) => {
    const facts = of.filter((fact) => fact.scope === scope);
    const place = placeOf(scope, facts[0]?.programYear);
    return (
      facts.length > 0 && (
        <div key={scope} role="group" aria-label={place}>
          <small>
            <strong>{place}</strong>
          </small>
          <Facts of={valuesOf(facts)} wording={wording} />
        </div>
      )
    );
  });
}
