import type { ReactNode } from 'react';
import { OfferingChoicesDocument } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { Choice } from '../ui/field.js';

interface OfferingChoiceProps {
  value: string;
  onChange: (id: string) => void;
}

/** Lists the newest offerings, and the chosen one, which a link may have brought. */
export function OfferingChoice({ value, onChange }: OfferingChoiceProps): ReactNode {
  const { data } = useLive(
    OfferingChoicesDocument,
    { chosen: value, isChosen: value !== '' },
    'once',
  );
  const offerings = [...(data?.offerings.nodes ?? []), ...(data?.offering ? [data.offering] : [])];
  const options = new Map([['', 'Any']]);
  for (const { id, name, locationCode, programYear } of offerings) {
    options.set(id, `${name} (${locationCode}, ${programYear})`);
  }
  return <Choice label="Offering" options={[...options]} value={value} onChange={onChange} />;
}
