import { type ReactNode, useState } from 'react';
import { RevealSinDocument, type StaffApplicationFragment } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { MINISTRY, OVERSEERS } from '../api/roles.js';
import { ApplicationAction } from '../applications/application-action.js';
import { personAddress } from '../people/person-link.js';
import { Facts } from '../ui/facts.js';
import type { Fields } from '../ui/form.js';
import { moment } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Note } from './note.js';
import { Only } from './only.js';

export function Student({ of }: { of: StaffApplicationFragment }): ReactNode {
  const { id, number, student, studentName, studentNumber, erasedOn, person } = of;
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
          <div className="buttons">
            {person && (
              <a className="button" href={personAddress(person)}>
                Open the student's page
              </a>
            )}
            <Only roles={MINISTRY}>
              {sin ? (
                <button onClick={() => setSin(undefined)}>Hide SIN</button>
              ) : (
                <RevealSin id={id} onRevealed={setSin} />
              )}
            </Only>
          </div>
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
    <ApplicationAction label="Show SIN" onSubmit={reveal}>
      <p>Your request is recorded, with your note.</p>
      <Note />
    </ApplicationAction>
  );
}
