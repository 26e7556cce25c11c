import type { ReactNode } from 'react';
import type { KeptFactFragment } from '../api/operations.generated.js';
import { NamedValues } from '../forms/named-values.js';
import { valuesOf } from './facts-by-scope.js';
import { useFactsWording } from './use-facts-wording.js';

interface FactFieldsProps {
  given: KeptFactFragment[];
  /** The year whose schema gives the facts their names, titles and choices. Without it, every year's does. */
  year?: string | null;
}

/** Facts to add, change and remove, as the form's field `facts`. Read it with `patchIn`. */
export function FactFields({ given, year }: FactFieldsProps): ReactNode {
  const wording = useFactsWording(year);
  return (
    <>
      <p>
        Each application that a change reaches is reassessed. Use the names that the policy reads;
        one that ends in <code>Cents</code> is typed in dollars. A fact that is not known is
        removed.
      </p>
      <NamedValues name="facts" noun="Fact" given={valuesOf(given)} wording={wording} />
    </>
  );
}
