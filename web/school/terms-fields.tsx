import { type ReactNode, useState } from 'react';
import type { TermsFragment } from '../api/operations.generated.js';
import { type Fault, Refusal } from '../api/refusal.js';
import { type Values, valuesIn } from '../forms/entered.js';
import { NamedValues } from '../forms/named-values.js';
import { SchemaFields } from '../forms/schema-fields.js';
import { DOLLARS } from '../forms/typed-numbers.js';
import { Field } from '../ui/field.js';
import type { Fields } from '../ui/form.js';

export function TermsFields({ given }: { given?: TermsFragment }): ReactNode {
  return (
    <>
      <Field label="Name" name="name" defaultValue={given?.name} required />
      <div className="pair">
        <Field
          label="First day"
          name="studyStartDate"
          type="date"
          defaultValue={given?.studyStartDate}
          required
        />
        <Field
          label="Last day"
          name="studyEndDate"
          type="date"
          defaultValue={given?.studyEndDate}
          required
        />
      </div>
      <Field
        label="Tuition"
        hint="In dollars."
        name="tuition"
        inputMode="decimal"
        defaultValue={given && DOLLARS.show(given.tuitionCents)}
        required
      />
    </>
  );
}

/** What the year's policy asks of a school. With no schema, only what is already stored is shown. */
export function DataFields({
  schema,
  given,
}: {
  schema?: Values | null;
  given?: Values | null;
}): ReactNode {
  // The fields keep what was typed, so they stay while a year with no schema is chosen.
  const [hasAsked, setHasAsked] = useState(false);
  if (schema && !hasAsked) setHasAsked(true);
  if (schema || hasAsked) return <SchemaFields name="data" schema={schema ?? {}} given={given} />;
  return given && <NamedValues name="data" noun="Detail" given={given} />;
}

export function termsIn({
  name = '',
  studyStartDate = '',
  studyEndDate = '',
  tuition = '',
  data,
}: Fields): {
  name: string;
  studyStartDate: string;
  studyEndDate: string;
  tuitionCents: number;
  data?: Values;
} {
  const tuitionCents = DOLLARS.read(tuition);
  const faults: Fault[] = [];
  if (studyEndDate < studyStartDate)
    faults.push({ path: 'studyEndDate', message: 'cannot be before the first day' });
  if (tuitionCents === undefined) faults.push({ path: 'tuition', message: DOLLARS.advice });
  if (tuitionCents === undefined || faults.length > 0)
    throw new Refusal('Some terms cannot be read.', { faults });
  return {
    name,
    studyStartDate,
    studyEndDate,
    tuitionCents,
    data: data ? valuesIn(data) : undefined,
  };
}
