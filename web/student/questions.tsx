import type { ReactNode } from 'react';
import type { Values } from '../forms/entered.js';
import { NamedValues } from '../forms/named-values.js';
import { SchemaFields } from '../forms/schema-fields.js';

interface QuestionsProps {
  schema: Values | null;
  given?: Values | null;
  isAppeal?: boolean;
}

/** The policy's questions, as the form's field `data`. */
export function Questions({ schema, given, isAppeal }: QuestionsProps): ReactNode {
  if (schema)
    return <SchemaFields name="data" schema={schema} given={given} withoutAppealOnly={!isAppeal} />;
  return (
    <>
      <p className="notice">
        The ministry has published no questions for this year, so your answers cannot be checked
        here. If it told you which answers to give, add each under the exact name that it gave you.
      </p>
      <NamedValues name="data" noun="Answer" given={given} />
    </>
  );
}
