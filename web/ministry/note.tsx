import type { ReactNode } from 'react';
import { TextField } from '../ui/field.js';

export function Note({ optional = false }: { optional?: boolean }): ReactNode {
  return (
    <TextField
      label={optional ? 'Note (optional)' : 'Note'}
      hint="Why you are doing this. Only the ministry sees it."
      name="note"
      required={!optional}
    />
  );
}

export function Reason({
  reader,
  required,
}: {
  reader: 'student' | 'school';
  required?: boolean;
}): ReactNode {
  return (
    <TextField
      label={`Reason for the ${reader}${required ? '' : ' (optional)'}`}
      required={required}
      hint={`The ${reader} reads this.`}
      name="reason"
    />
  );
}
