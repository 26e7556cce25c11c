// The package's index also imports a validator, for its own tests, that it does not depend on.
import JsonSchemaForm from '@rjsf/core/lib/components/Form.js';
import { getDefaultFormState } from '@rjsf/utils';
import { type ReactNode, useId, useState } from 'react';
import { forbidAppealOnly } from './appeal-only.js';
import { applicable, questionsOf, withoutBlanks } from './applicable-values.js';
import { conditions } from './conditions.js';
import { drawable } from './drawable-schema.js';
import { Entered, useEarlierEntry, type Values } from './entered.js';
import { TEMPLATES, WIDGETS } from './groups.js';
import { Question } from './question.js';
import type { SchemaFieldsProps } from './schema-fields.js';

const FIELDS = {
  StringField: Question,
  NumberField: Question,
  BooleanField: Question,
  FallbackField: Question,
};
/** Only a `default` answers for a person: not a required yes or no, nor a single choice. */
const DEFAULTS = { constAsDefaults: 'never', requiredBooleanDefault: 'skip' } as const;

function startFrom(props: SchemaFieldsProps): [Values, Values, Values] {
  const schema = drawable(props.schema);
  if (props.withoutAppealOnly) forbidAppealOnly(schema);
  const stored = props.given ?? {};
  const filled: unknown = getDefaultFormState(conditions, schema, stored, schema, false, DEFAULTS);
  return [schema, stored, applicable(schema, filled ?? {}) as Values];
}

/** react-jsonschema-form lays the questions out, and the console's own fields draw them. */
export function Renderer(props: SchemaFieldsProps): ReactNode {
  const [[schema, stored, start]] = useState(() => startFrom(props));
  const earlier = useEarlierEntry<Values>(props.name);
  const [draft, setDraft] = useState(earlier?.state ?? start);
  const values = withoutBlanks(schema, draft, stored) as Values;
  const emptied = [...questionsOf(schema, draft).keys()].filter(
    (name) => stored[name] !== undefined && values[name] === undefined,
  );
  const [initial] = useState(
    () => earlier?.initial ?? (withoutBlanks(schema, start, stored) as Values),
  );
  return (
    <>
      <JsonSchemaForm
        tagName="div"
        className="questions"
        idPrefix={useId()}
        schema={schema}
        formData={draft}
        onChange={({ formData }) => setDraft(applicable(schema, formData ?? {}) as Values)}
        validator={conditions}
        experimental_defaultFormStateBehavior={DEFAULTS}
        fields={FIELDS}
        templates={TEMPLATES}
        widgets={WIDGETS}
      />
      <Entered name={props.name} state={draft} {...{ values, initial, emptied }} />
    </>
  );
}
