import {
  ADDITIONAL_PROPERTY_FLAG,
  type ArrayFieldItemTemplateProps,
  type ArrayFieldTemplateProps,
  type FieldPathList,
  type FieldTemplateProps,
  isObject,
  type MultiSchemaFieldTemplateProps,
  type ObjectFieldTemplateProps,
  type RJSFSchema,
  type WidgetProps,
} from '@rjsf/utils';
import { createContext, type ReactNode, use, useId } from 'react';
import { FaultsContext, useFault } from '../ui/faults.js';
import { Checkbox, Choice } from '../ui/field.js';
import { inOrder } from './question-order.js';
import { choicesOf, titleOf } from './question.js';

/** The renderer tells a widget nothing of where it is. */
const PathContext = createContext<FieldPathList>([]);
const FixedRowsContext = createContext(false);

function Place({ fieldPathId, children }: FieldTemplateProps): ReactNode {
  return <PathContext value={fieldPathId.path}>{children}</PathContext>;
}

function Group({ schema, children }: { schema: RJSFSchema; children: ReactNode }): ReactNode {
  const path = use(PathContext);
  const fault = useFault(path.join('.'));
  const id = useId();
  return (
    <fieldset aria-describedby={id} tabIndex={-1} data-faulty={fault && true}>
      <legend>{titleOf(schema, path)}</legend>
      <div id={id}>
        {schema.description && <small>{schema.description}</small>}
        {fault && <small className="fault">This {fault}.</small>}
      </div>
      {children}
    </fieldset>
  );
}

function Questions({ schema, properties, fieldPathId }: ObjectFieldTemplateProps): ReactNode {
  const contents = new Map(properties.map(({ name, content }) => [name, content]));
  const names = [...contents.keys()].filter((name) => {
    const question = schema.properties?.[name];
    return isObject(question) && !(ADDITIONAL_PROPERTY_FLAG in question);
  });
  const asked = inOrder(names, schema).map((name) => contents.get(name));
  if (fieldPathId.path.length > 0) return <Group schema={schema}>{asked}</Group>;
  return (
    <>
      {schema.description && <p className="muted">{schema.description}</p>}
      {asked}
    </>
  );
}

function List({ schema, items, canAdd, onAddClick }: ArrayFieldTemplateProps): ReactNode {
  const title = titleOf(schema, use(PathContext));
  const isFixed = schema['x-fixed-rows'] === true;
  return (
    <Group schema={schema}>
      <FixedRowsContext value={isFixed}>{items}</FixedRowsContext>
      {canAdd && !isFixed && (
        <div className="buttons">
          <button type="button" aria-label={`Add to ${title}`} onClick={onAddClick}>
            Add
          </button>
        </div>
      )}
    </Group>
  );
}

function Item({ schema, buttonsProps, children }: ArrayFieldItemTemplateProps): ReactNode {
  const { dismiss } = use(FaultsContext);
  const isFixed = use(FixedRowsContext);
  return (
    <div className="list-item">
      {children}
      {buttonsProps.hasRemove && !isFixed && (
        <button
          type="button"
          aria-label={`Remove ${titleOf(schema, buttonsProps.fieldPathId.path)}`}
          onClick={(event) => {
            event.currentTarget.closest('fieldset')?.focus();
            // Faults go by position, so they would move to the wrong items.
            dismiss();
            buttonsProps.onRemoveItem(event);
          }}
        >
          Remove
        </button>
      )}
    </div>
  );
}

/** Several of a list's choices, or one of a schema's alternatives. */
function Selection(props: WidgetProps): ReactNode {
  const { schema, options, onChange } = props;
  if (!props.multiple) {
    return (
      <Choice
        label="Which applies"
        options={[
          ['', ''],
          ...(options.enumOptions ?? []).map(({ value, label }): [string, string] => [
            String(value),
            label,
          ]),
        ]}
        value={String(props.value ?? '')}
        onChange={(index) => onChange(index || undefined)}
      />
    );
  }
  const chosen = [props.value ?? []].flat() as unknown[];
  const choices = choicesOf(schema.items as RJSFSchema) ?? [];
  const toggle = (toggled: unknown): void =>
    onChange(
      choices
        .map(([value]) => value)
        .filter((value) => chosen.includes(value) !== (value === toggled)),
    );
  return (
    <Group schema={schema}>
      {choices.map(([value, text], index) => (
        <Checkbox
          key={index}
          label={text}
          checked={chosen.includes(value)}
          onChange={() => toggle(value)}
        />
      ))}
    </Group>
  );
}

function Alternatives({ selector, optionSchemaField }: MultiSchemaFieldTemplateProps): ReactNode {
  return (
    <>
      {selector}
      {optionSchemaField}
    </>
  );
}

export const WIDGETS = { SelectWidget: Selection };

export const TEMPLATES = {
  FieldTemplate: Place,
  ObjectFieldTemplate: Questions,
  ArrayFieldTemplate: List,
  ArrayFieldItemTemplate: Item,
  MultiSchemaFieldTemplate: Alternatives,
  ButtonTemplates: { SubmitButton: (): ReactNode => null },
};
