import { z } from 'zod';

const value = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const values = z.array(value).transform((list) => new Set(list));
const bound = z.union([z.number(), z.iso.datetime({ offset: true }).transform(Date.parse)]);
const operators = z
  .strictObject({
    $eq: value,
    $neq: value,
    $in: values,
    $notIn: values,
    $exists: z.boolean(),
    $gt: bound,
    $gte: bound,
    $lt: bound,
    $lte: bound,
  })
  .partial();

export type Condition = z.output<typeof operators>;
export type Filter = Record<string, Condition>;

export const condition = z.union([value.transform(($eq): Condition => ({ $eq })), operators], {
  error: 'must be a value, or use $eq, $neq, $in, $notIn, $exists, $gt, $gte, $lt or $lte',
});

/** Whether a field's value is a date or a number, judging by the field's name. */
export function isOrdered(field: string): boolean {
  return /Date$|Time$|^priority$/.test(field);
}

export function hasBound({ $gt, $gte, $lt, $lte }: Condition): boolean {
  return ($gt ?? $gte ?? $lt ?? $lte) !== undefined;
}

/** A list meets a condition if any of its items does, and none is ruled out. */
export function meets(found: unknown, wanted: Condition): boolean {
  const { $eq, $neq, $in, $notIn, $exists, $gt, $gte, $lt, $lte } = wanted;
  const texts = [found ?? []].flat().map(String);
  const amount = typeof found === 'number' ? found : Date.parse(texts[0] ?? '');
  return (
    ($eq === undefined || texts.includes($eq)) &&
    ($in === undefined || texts.some((text) => $in.has(text))) &&
    !texts.some((text) => text === $neq || $notIn?.has(text)) &&
    ($exists === undefined || $exists === texts.length > 0) &&
    ($gt === undefined || amount > $gt) &&
    ($gte === undefined || amount >= $gte) &&
    ($lt === undefined || amount < $lt) &&
    ($lte === undefined || amount <= $lte)
  );
}

/** The values to which a condition limits a field, if it does. */
export function valuesIn({ $eq, $in }: Condition = {}): string[] | undefined {
  return $eq === undefined ? $in && [...$in] : [$eq];
}
