import type { ReactNode } from 'react';
import type { NamedAmountFragment } from '../api/operations.generated.js';
import { useFilter } from '../ui/address.js';
import { titleOfMeasure } from '../ui/amounts.js';
import { Choice } from '../ui/field.js';

/** The amount that the reader has chosen, which at first is the main one, and the field to choose it with. */
export function useAmountChoice(
  amounts: NamedAmountFragment[],
): [NamedAmountFragment | undefined, ReactNode] {
  const [path, setPath] = useFilter<string>('amount', '');
  const chosen =
    amounts.find((each) => each.path === path) ??
    amounts.find(({ isMain }) => isMain) ??
    amounts[0];
  const options = amounts.map((each): [string, string] => [each.path, titleOfMeasure(each)]);
  return [
    chosen,
    chosen && options.length > 1 && (
      <Choice label="Amount" options={options} value={chosen.path} onChange={setPath} />
    ),
  ];
}
