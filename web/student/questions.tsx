import type { ReactNode } from 'react';
import { Checkbox, Field, TextField } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { centsOf } from '../ui/format.js';

type Answers = Record<string, unknown>;

/** What the example policy assumes of an answer that is left out. */
const ASSUMED: Answers = { dependants: 0, livesWithParents: false };

/** The example policy's questions. Whatever else another year's policy asks is given as JSON. */
export function Questions({ year, given }: { year: string; given?: Answers | null }): ReactNode {
  const { incomeCents, dependants, livesWithParents, ...others } = given ?? {};
  const hasOthers = Object.keys(others).length > 0;
  return (
    <>
      <Field
        label="Your income last year"
        hint="In dollars, before tax."
        name="income"
        inputMode="decimal"
        defaultValue={typeof incomeCents === 'number' ? (incomeCents / 100).toFixed(2) : ''}
        required
      />
      <Field
        label="Dependants"
        hint="Children and others whom you support. Leave it empty if there are none."
        name="dependants"
        type="number"
        min={0}
        max={20}
        defaultValue={typeof dependants === 'number' ? dependants : ''}
      />
      <Checkbox
        label="I will live with my parents while I study"
        name="livesWithParents"
        defaultChecked={livesWithParents === true}
      />
      {(hasOthers || year !== 'example') && (
        <TextField
          label="Other answers"
          hint="Only if this year's policy asks for more: a JSON object."
          name="others"
          defaultValue={hasOthers ? JSON.stringify(others, null, 2) : ''}
        />
      )}
    </>
  );
}

export function answersIn({ income = '', dependants, livesWithParents, others }: Fields): Answers {
  return {
    ...(others?.trim() ? objectIn(others) : {}),
    incomeCents: centsOf(income, 'Your income'),
    dependants: Number(dependants),
    livesWithParents: livesWithParents !== undefined,
  };
}

/** An appeal names only the answers that it would change. */
export function changedAnswers(answers: Answers, before: Answers | null): Answers {
  const changed = Object.entries(answers).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before?.[name] ?? ASSUMED[name]),
  );
  if (changed.length === 0) throw new Error('Change at least one answer.');
  return Object.fromEntries(changed);
}

function objectIn(text: string): Answers {
  try {
    if (text.trim().startsWith('{')) return JSON.parse(text) as Answers;
  } catch {
    // Refused below, in words that name the field.
  }
  throw new Error('Other answers must be a JSON object, such as {"married": true}.');
}
