import type { ReactNode } from 'react';
import { Field } from './field.js';

/** Its name, `sin`, is what keeps whatever is typed here out of a stored draft. */
export function SinField(props: { hint: string; required?: boolean }): ReactNode {
  return (
    <Field
      label="Social insurance number"
      name="sin"
      inputMode="numeric"
      autoComplete="off"
      {...props}
    />
  );
}
