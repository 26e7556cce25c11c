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
