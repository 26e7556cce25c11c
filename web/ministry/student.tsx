import { type ReactNode, useState } from 'react';
import {
  EraseStudentDocument,
  RevealSinDocument,
  type StaffApplicationFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { MINISTRY, OVERSEERS } from '../api/roles.js';
import { Action } from '../ui/action.js';
import { announce } from '../ui/announcements.js';
import { Facts } from '../ui/facts.js';
import { Field } from '../ui/field.js';
import type { Fields } from '../ui/form.js';
import { counted, moment } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Note } from './note.js';
import { Only } from './only.js';

export function Student({ of }: { of: StaffApplicationFragment }): ReactNode {
  const { id, number, student, studentName, studentNumber, erasedOn } = of;
  const [sin, setSin] = useState<string>();
  const known = Object.entries({ name: studentName, studentNumber, signedInAs: student });
  return (
    <Card
      title="Student"
      actions={
        <Only roles={OVERSEERS}>
          <a href={`#/ministry/records?application=${id}&number=${number}`}>Who has read this</a>
        </Only>
      }
    >
      {erasedOn ? (
        <p>All that named or described this student was erased on {moment(erasedOn)}.</p>
      ) : (
        <>
          <Facts of={Object.fromEntries(known.filter(([, value]) => value))} />
          {sin && <p role="alert">{sin}</p>}
          <Only roles={MINISTRY}>
            <div className="buttons">
              {sin ? (
                <button onClick={() => setSin(undefined)}>Hide SIN</button>
              ) : (
                <RevealSin id={id} onRevealed={setSin} />
              )}
              {student && <Erase student={student} name={studentName ?? student} />}
            </div>
          </Only>
        </>
      )}
    </Card>
  );
}

function RevealSin({
  id,
  onRevealed,
}: {
  id: string;
  onRevealed: (text: string) => void;
}): ReactNode {
  async function reveal({ note = '' }: Fields): Promise<void> {
    const { revealSin: sin } = await request(RevealSinDocument, { id, note });
    onRevealed(sin ? `SIN: ${sin.replace(/\d{3}(?=\d)/g, '$& ')}` : 'The student gave no SIN.');
  }
  return (
    <Action label="Show SIN" onSubmit={reveal}>
      <p>Your request is recorded, with your note.</p>
      <Note />
    </Action>
  );
}

function Erase({ student, name }: { student: string; name: string }): ReactNode {
  async function erase({ confirmation = '', note = '' }: Fields): Promise<void> {
    if (confirmation.trim() !== student)
      throw new Error('That is not their sign-in name. Nothing was erased.');
    const { eraseStudent: reached } = await request(EraseStudentDocument, { student, note });
    announce(`The student is erased from ${counted(reached, 'application')}.`);
  }
  return (
    <Action label="Erase student" tone="danger" onSubmit={erase}>
      <p className="notice bad">
        This removes all that names or describes {name} from every one of their applications, not
        only this one: name, SIN, answers and appeals. The amounts that schools see are kept. It
        cannot be undone.
      </p>
      <Field
        label="Their sign-in name"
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
