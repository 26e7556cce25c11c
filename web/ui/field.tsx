import {
  type InputHTMLAttributes,
  type ReactNode,
  type TextareaHTMLAttributes,
  useId,
  useState,
} from 'react';
import { useRefill, useStoredValue } from './drafts.js';
import { useFault } from './faults.js';

interface Labels {
  /** A refusal of the argument with this name marks the field. */
  name?: string;
  label: string;
  hint?: string;
  /** What is wrong with the value. It follows "This", as in "is required". */
  fault?: string;
  isOptional?: boolean;
}

type FieldProps = Labels & InputHTMLAttributes<HTMLInputElement>;

export function Field({ label, hint, fault, isOptional, ...input }: FieldProps): ReactNode {
  return (
    <Labelled name={input.name} stored={input.defaultValue} {...{ label, hint, fault, isOptional }}>
      {(ids) => <input {...ids} {...input} />}
    </Labelled>
  );
}

type TextProps = Labels & TextareaHTMLAttributes<HTMLTextAreaElement>;

export function TextField({ label, hint, fault, isOptional, ...textarea }: TextProps): ReactNode {
  return (
    <Labelled name={textarea.name} {...{ label, hint, fault, isOptional }}>
      {(ids) => <textarea rows={3} {...ids} {...textarea} />}
    </Labelled>
  );
}

interface ChoiceProps<Value> extends Labels {
  required?: boolean;
  /** Each value, with its words. */
  options: [Value, string][];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { name, required, options, value, onChange, ...labels } = props;
  return (
    <Labelled name={name} {...labels}>
      {(ids) => (
        <select
          {...ids}
          {...{ name, required, value }}
          onChange={({ target }) => onChange(target.value as Value)}
        >
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Checkbox({ label, hint, fault, isOptional, ...input }: FieldProps): ReactNode {
  return (
    <Labelled
      name={input.name}
      stored={input.defaultChecked}
      isBox
      {...{ label, hint, fault, isOptional }}
    >
      {(ids) => <input type="checkbox" {...ids} {...input} />}
    </Labelled>
  );
}

interface LabelledProps extends Labels {
  /** The field's value until it is touched. */
  stored?: unknown;
  /** A tick box stands within its label. */
  isBox?: boolean;
  children: (ids: { id: string; 'aria-describedby'?: string; 'aria-invalid'?: true }) => ReactNode;
}

function Labelled({
  name,
  label,
  hint,
  isOptional,
  isBox,
  children,
  ...given
}: LabelledProps): ReactNode {
  const id = useId();
  const [edits, setEdits] = useState(0);
  const refused = useFault(name, edits);
  const fault = given.fault ?? refused;
  useRefill(id, name);
  useStoredValue(id, given.stored);
  const [hintId, faultId] = [hint && `${id}-hint`, fault && `${id}-fault`];
  const control = children({
    id,
    'aria-describedby': [faultId, hintId].filter(Boolean).join(' ') || undefined,
    'aria-invalid': fault ? true : undefined,
  });
  return (
    <div className={isBox ? 'tick' : 'field'} onChange={() => setEdits(edits + 1)}>
      <label htmlFor={id} className={isBox ? 'checkbox' : undefined}>
        {isBox && control}
        {label} {isOptional && <span className="muted">(optional)</span>}
      </label>
      {hint && <small id={hintId}>{hint}</small>}
      {!isBox && control}
      {fault && (
        <small id={faultId} className="fault">
          This {fault}.
        </small>
      )}
    </div>
  );
}
