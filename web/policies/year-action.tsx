import { type ReactNode, useState } from 'react';
import { Refusal } from '../api/refusal.js';
import { Note } from '../ministry/note.js';
import { Action } from '../ui/action.js';
import { Checkbox } from '../ui/field.js';

interface YearActionProps {
  label: string;
  tone?: 'primary';
  done?: string;
  onSubmit: (given: { note: string; alsoChanges: string[] }) => Promise<unknown>;
  children: ReactNode;
}

/** A change of one year's policy. If the service says that other years would change too, it asks. */
export function YearAction({ onSubmit, children, ...action }: YearActionProps): ReactNode {
  const [otherYears, setOtherYears] = useState<string[]>([]);
  const fieldOf = (year: string): string => `also ${year}`;
  return (
    <Action
      {...action}
      onSubmit={async (fields) => {
        const alsoChanges = otherYears.filter((year) => fields[fieldOf(year)]);
        try {
          await onSubmit({ note: fields.note ?? '', alsoChanges });
          setOtherYears([]);
        } catch (error) {
          const years = error instanceof Refusal && error.details.alsoChanges;
          if (!years) throw error;
          setOtherYears(years);
          throw new Error(
            `These files are also used in ${new Intl.ListFormat('en').format(years)}, so nothing was changed. ` +
              'To go ahead, tick each year above.',
            { cause: error },
          );
        }
      }}
    >
      {children}
      <Note />
      {otherYears.map((year) => (
        <Checkbox key={year} name={fieldOf(year)} label={`Also change ${year}`} />
      ))}
    </Action>
  );
}
