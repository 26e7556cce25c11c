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

export function Reason({ reader }: { reader: 'student' | 'school' }): ReactNode {
  return (
    <TextField
      label={`Reason for the ${reader} (optional)`}
      hint={`The ${reader} reads this.`}
      name="reason"
    />
  );
}
