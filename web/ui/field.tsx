import { type InputHTMLAttributes, type ReactNode, useId } from 'react';

interface Labels {
  label: string;
  hint?: string;
  /** What is wrong with the value. It follows "This", as in "is required". */
  fault?: string;
  isOptional?: boolean;
}

type FieldProps = Labels & InputHTMLAttributes<HTMLInputElement>;

export function Field({ label, hint, fault, isOptional, ...input }: FieldProps): ReactNode {
  return (
    <Labelled {...{ label, hint, fault, isOptional }}>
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
    <Labelled label={label} hint={hint}>
      {(ids) => <textarea rows={3} {...ids} {...textarea} />}
    </Labelled>
  );
}

interface ChoiceProps<Value> extends Labels {
  name?: string;
  required?: boolean;
  /** Each value, with its words. */
  options: [Value, string][];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { name, required, options, value, onChange, ...labels } = props;
  return (
    <Labelled {...labels}>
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
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} /> {label}
    </label>
  );
}

interface LabelledProps extends Labels {
  children: (ids: { id: string; 'aria-describedby'?: string; 'aria-invalid'?: true }) => ReactNode;
}

function Labelled({ label, hint, fault, isOptional, children }: LabelledProps): ReactNode {
  const id = useId();
  const [hintId, faultId] = [hint && `${id}-hint`, fault && `${id}-fault`];
  return (
    <div className="field">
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
