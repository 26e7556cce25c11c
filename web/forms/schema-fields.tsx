// The package's index also imports a validator, for its own tests, that it does not depend on.
import JsonSchemaForm from '@rjsf/core/lib/components/Form.js';
import { type ReactNode, useId, useMemo, useState } from 'react';
import { Wording } from '../../src/policies/wording.js';
import { listed } from '../../src/values/formats.js';
import { forbidAppealOnly } from './appeal-only.js';
import { applicable, questionsOf } from './applicable-values.js';
import { conditions, namesIn } from './conditions.js';
import { DEFAULTS, withDefaults, withGapsOf } from './defaults.js';
import { drawable } from './drawable-schema.js';
import { Entered, useEarlierEntry, type Values } from './entered.js';
import { TEMPLATES, WIDGETS, WordingContext } from './groups.js';
import { Question } from './question.js';
import { typedOver } from './typed-over.js';
import { withoutBlanks } from './without-blanks.js';

// The renderer is not fetched on demand, since a browser that once fails to fetch a module never tries again.

const FIELDS = {
  StringField: Question,
  NumberField: Question,
  BooleanField: Question,
  FallbackField: Question,
};

interface SchemaFieldsProps {
  /** The form's field that holds what was entered. Read it with `valuesIn` or `changesIn`. */
  name: string;
  /** If it changes, the answers stay. */
  schema: Values;
  /** The stored answers. A question follows them until it is touched. */
  given?: Values | null;
  /** In place of stored answers: values that fill questions in, as defaults do. */
  prefilled?: Values;
  /** Leaves out the questions that are marked `x-appeal-only`. */
  withoutAppealOnly?: boolean;
}

/** The values after the latest keystroke, and those that they would have been with no typing. */
interface Typing {
  base: Values;
  typed: Values;
}

function startFrom({
  given,
  prefilled,
  ...props
}: SchemaFieldsProps): [Values, Values, Values, Wording] {
  const schema = drawable(props.schema);
  if (props.withoutAppealOnly) forbidAppealOnly(schema);
  const stored = given ?? prefilled ?? {};
  const filled = withDefaults(schema, stored);
  const start = applicable(schema, given ? withGapsOf(given, schema, filled) : filled) as Values;
  return [schema, stored, start, Wording.of(props.schema)];
}

/**
 * The questions of a JSON Schema, for use in a `Form`, whose refusals mark them.
 * react-jsonschema-form lays them out, and the console's own fields draw them.
 */
export function SchemaFields(props: SchemaFieldsProps): ReactNode {
  const schemaText = JSON.stringify(props.schema);
  const [schema, stored, start, wording] = useMemo(
    () => startFrom(props),
    [schemaText, JSON.stringify([props.given, props.prefilled])],
  );
  const [first] = useState({ schemaText, wording });
  const earlier = useEarlierEntry<Typing>(props.name, 'typed');
  const [typing, setTyping] = useState(earlier ?? { base: start, typed: start });

  const current = typedOver(start, typing.base, typing.typed) as Values;
  const shown = applicable(schema, current) as Values;
  const values = withoutBlanks(schema, shown, stored) as Values;
  const initial = withoutBlanks(schema, start, stored) as Values;
  const emptied = [...questionsOf(schema, shown).keys()].filter(
    (name) => stored[name] !== undefined && values[name] === undefined,
  );
  const asked = new Set(namesIn(schema));
  const isUnasked = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && !asked.has(name) && !Object.hasOwn(shown, name);
  const leftOut =
    schemaText === first.schemaText
      ? []
      : Object.entries({ ...stored, ...current }).filter(isUnasked);

  function change(next: unknown): void {
    // Answers to another schema's questions are kept, in case it is chosen again.
    const others = Object.fromEntries(Object.entries(current).filter(isUnasked));
    setTyping({ base: start, typed: { ...others, ...(applicable(schema, next ?? {}) as Values) } });
  }

  return (
    <WordingContext value={wording}>
      <JsonSchemaForm
        key={schemaText}
        tagName="div"
        className="questions"
        idPrefix={useId()}
        schema={schema}
        formData={shown}
        onChange={({ formData }) => change(formData)}
        validator={conditions}
        experimental_defaultFormStateBehavior={DEFAULTS}
        fields={FIELDS}
        templates={TEMPLATES}
        widgets={WIDGETS}
      />
      {leftOut.length > 0 && (
        <p className="notice" role="status">
          No longer asked for, and so left out:{' '}
          {listed(leftOut.map(([name]) => first.wording.at(name).title))}.
        </p>
      )}
      <Entered name={props.name} state={typing} {...{ values, initial, emptied }} />
    </WordingContext>
  );
}
