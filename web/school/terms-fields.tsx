import type { ReactNode } from 'react';
import type { TermsFragment } from '../api/operations.generated.js';
import { Field } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { centsOf } from '../ui/format.js';

export function TermsFields({ given }: { given?: TermsFragment }): ReactNode {
  return (
    <>
      <Field label="Name" name="name" defaultValue={given?.name} required />
      <div className="pair">
        <Field
          label="First day"
          name="start"
          type="date"
          defaultValue={given?.studyStartDate}
          required
        />
        <Field
          label="Last day"
          name="end"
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
        defaultValue={given && (given.tuitionCents / 100).toFixed(2)}
        required
      />
    </>
  );
}

export function termsIn({ name = '', start = '', end = '', tuition = '' }: Fields): {
  name: string;
  studyStartDate: string;
  studyEndDate: string;
  tuitionCents: number;
} {
  if (end < start) throw new Error('The last day cannot be before the first.');
  return {
    name,
    studyStartDate: start,
    studyEndDate: end,
    tuitionCents: centsOf(tuition, 'Tuition'),
  };
}
