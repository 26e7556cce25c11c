import type { ReactNode } from 'react';
import { EraseStudentDocument, type PersonFragment } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Note } from '../ministry/note.js';
import { Action } from '../ui/action.js';
import { announce } from '../ui/announcements.js';
import { Field } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { counted } from '../ui/format.js';
import { nameOf, STUDENTS_ADDRESS } from './person-link.js';

export function Erase({ person }: { person: PersonFragment }): ReactNode {
  const student = person.handle;
  async function erase({ confirmation = '', note = '' }: Fields): Promise<void> {
    if (confirmation.trim() !== student)
      throw new Error(`That is not ${student}. Nothing was erased.`);
    const { eraseStudent: reached } = await request(EraseStudentDocument, { student, note });
    announce(
      `The student is erased from ${counted(reached, 'application')}. Save the list of erasures.`,
    );
    location.hash = STUDENTS_ADDRESS;
  }
  return (
    <Action label="Erase student" tone="danger" onSubmit={erase}>
      <p className="notice bad">
        This removes all that names or describes {nameOf(person)}, under every sign-in and in every
        year: name, SIN, answers, facts and appeals. The amounts are kept for the accounts. It
        cannot be undone.
      </p>
      <Field
        label="Confirmation"
        hint={`Type ${student} to confirm.`}
        name="confirmation"
        autoComplete="off"
        required
      />
      <p>What you write below is kept, so it must not name them.</p>
      <Note />
    </Action>
  );
}
