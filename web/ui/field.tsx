import { type InputHTMLAttributes, type ReactNode, useId, useState } from 'react';
import { useRefill } from './drafts.js';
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
    <Labelled name={input.name} {...{ label, hint, fault, isOptional }}>
      {(ids) => <input {...ids} {...input} />}
    </Labelled>
  );
}

interface TextProps {
  label: string;
  hint?: string;
  name: string;
  required?: boolean;
  defaultValue?: string;
}

export function TextField({ label, hint, ...textarea }: TextProps): ReactNode {
  return (
    <Labelled name={textarea.name} label={label} hint={hint}>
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

export function Checkbox({ label, ...input }: FieldProps): ReactNode {
  const id = useId();
  useRefill(id, input.name);
  return (
    <label className="checkbox">
      <input id={id} type="checkbox" {...input} /> {label}
    </label>
  );
}

interface LabelledProps extends Labels {
  children: (ids: { id: string; 'aria-describedby'?: string; 'aria-invalid'?: true }) => ReactNode;
}

function Labelled({ name, label, hint, isOptional, children, ...given }: LabelledProps): ReactNode {
  const id = useId();
  const [edits, setEdits] = useState(0);
  const refused = useFault(name, edits);
  const fault = given.fault ?? refused;
  useRefill(id, name);
  const [hintId, faultId] = [hint && `${id}-hint`, fault && `${id}-fault`];
  return (
    <div className="field" onChange={() => setEdits(edits + 1)}>
      <label htmlFor={id}>
        {label} {isOptional && <span className="muted">(optional)</span>}
      </label>
      {hint && <small id={hintId}>{hint}</small>}
      {children({
        id,
        'aria-describedby': [faultId, hintId].filter(Boolean).join(' ') || undefined,
        'aria-invalid': fault ? true : undefined,
      })}
      {fault && (
        <small id={faultId} className="fault">
          This {fault}.
        </small>
      )}
    </div>
  );
}
