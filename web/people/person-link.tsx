import type { ReactNode } from 'react';
import type { NamedFragment } from '../api/operations.generated.js';

export const STUDENTS_ADDRESS = '#/ministry/students';

export const personAddress = ({ id }: { id: string }): string => `${STUDENTS_ADDRESS}/${id}`;

export function nameOf({ id, name, subjects }: NamedFragment): string {
  return name ?? subjects[0] ?? `Student ${id}`;
}

/** Two people may have one name, so it comes with their sign-ins. */
export function PersonLink({ to }: { to: NamedFragment }): ReactNode {
  const signIns = to.subjects.join(', ') || 'has not signed in';
  return (
    <span>
      <a href={personAddress(to)}>{nameOf(to)}</a>{' '}
      {signIns !== nameOf(to) && <span className="muted">({signIns})</span>}
    </span>
  );
}
