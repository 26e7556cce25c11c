import { type InputHTMLAttributes, type ReactNode, useId } from 'react';

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  hint?: string;
}

export function Field({ label, hint, ...input }: FieldProps): ReactNode {
  return (
    <Labelled label={label} hint={hint}>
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

interface ChoiceProps<Value> {
  label: string;
  /** Each value, with its words. */
  options: [Value, string][];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, options, value, onChange } = props;
  return (
    <Labelled label={label}>
      {(ids) => (
        <select {...ids} value={value} onChange={({ target }) => onChange(target.value as Value)}>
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

interface LabelledProps {
  label: string;
  hint?: string;
  children: (ids: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

function Labelled({ label, hint, children }: LabelledProps): ReactNode {
  const id = useId();
  const hintId = hint && `${id}-hint`;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {hint && <small id={hintId}>{hint}</small>}
      {children({ id, 'aria-describedby': hintId })}
    </div>
  );
}
