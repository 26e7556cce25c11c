import type { ReactNode } from 'react';
import { FactSchemasDocument, type KeptFactFragment } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { NamedValues } from '../forms/named-values.js';
import { valuesOf } from './facts-by-scope.js';

interface FactFieldsProps {
  given: KeptFactFragment[];
  /** The year whose schema suggests names. Without it, every year's does. */
  year?: string | null;
}

/** Facts to add, change and remove, as the form's field `facts`. Read it with `patchIn`. */
export function FactFields({ given, year }: FactFieldsProps): ReactNode {
  const years = useLive(FactSchemasDocument, {}, 'once').data?.programYears ?? [];
  const names = years
    .filter(({ programYear }) => !year || programYear === year)
    .flatMap(({ factsSchema }) => Object.keys(factsSchema?.properties ?? {}));
  return (
    <>
      <p>
        Each application that a change reaches is reassessed. Use the names that the policy reads;
        one that ends in <code>Cents</code> is typed in dollars. A fact that is not known is
        removed.
      </p>
      <NamedValues
        name="facts"
        noun="Fact"
        given={valuesOf(given)}
        suggestions={[...new Set(names)]}
      />
    </>
  );
}
