import { Wording } from '../../src/policies/wording.js';
import { FactSchemasDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';

/** The wording of one year's facts. Without a year, each fact has that of the last year that lists it. */
export function useFactsWording(year: string | null | undefined): Wording {
  const years = useLive(FactSchemasDocument, {}, 'once').data?.programYears ?? [];
  return Wording.ofAll(
    years
      .filter(({ programYear }) => !year || programYear === year)
      .map(({ factsSchema }) => Wording.of(factsSchema)),
  );
}
