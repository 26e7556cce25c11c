import type { ReactNode } from 'react';
import {
  type ConcernsFragment,
  CorrectSinDocument,
  MergeStudentsDocument,
  type NamedFragment,
  ReleaseStudentDocument,
  type SinReview,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { CASEWORKERS } from '../api/roles.js';
import { Note } from '../ministry/note.js';
import { Only } from '../ministry/only.js';
import { Action } from '../ui/action.js';
import { announce } from '../ui/announcements.js';
import { Badge } from '../ui/badge.js';
import type { Fields } from '../ui/form.js';
import { SinField } from '../ui/sin-field.js';
import { nameOf, PersonLink } from './person-link.js';

interface Props {
  person: ConcernsFragment;
}

const REVIEWS: Record<SinReview, string> = {
  HELD: 'They gave a SIN that was already on record. Nothing of theirs is assessed or accepted until you decide.',
  LISTED: 'Their SIN is also that of another student. They are not held up, so decide soon.',
};

export function ReviewBadge({ of }: { of: SinReview | null }): ReactNode {
  return (
    of &&
    (of === 'HELD' ? <Badge tone="bad">Held</Badge> : <Badge tone="waiting">Shares a SIN</Badge>)
  );
}

/** Who else has the student's SIN, and what the ministry can decide about that. */
export function SameSin({ person }: Props): ReactNode {
  const { sinReview, sameSin } = person;
  return (
    <>
      {sinReview && <p>{REVIEWS[sinReview]}</p>}
      {!!sameSin?.length && (
        <ul className="stack">
          {sameSin.map((other) => (
            <li key={other.id} className="heading">
              <p>
                The same SIN as <PersonLink to={other} /> <ReviewBadge of={other.sinReview} />
              </p>
              <Only roles={CASEWORKERS}>
                <Merge person={person} other={other} />
              </Only>
            </li>
          ))}
        </ul>
      )}
      <Only roles={CASEWORKERS}>
        <div className="buttons">
          {sinReview && <Release person={person} />}
          <CorrectSin person={person} />
        </div>
      </Only>
    </>
  );
}

function Merge({ person, other }: Props & { other: NamedFragment }): ReactNode {
  // Someone of whom the ministry has only facts has no sign-in, and the service finds them by the SIN.
  const subjects = [person, other].flatMap((each) => each.subjects.slice(0, 1));
  return (
    <Action
      label="Merge"
      tone="danger"
      done="They are now one student."
      onSubmit={({ note = '' }) => request(MergeStudentsDocument, { subjects, note })}
    >
      <p>
        You have found that <PersonLink to={person} /> and <PersonLink to={other} /> are one person.
      </p>
      <p className="notice">
        They will share limits, facts and study periods, and their awards may change. It cannot be
        undone.
      </p>
      <Note />
    </Action>
  );
}

function Release({ person }: Props): ReactNode {
  return (
    <Action
      label="Release"
      done="The student is released."
      onSubmit={({ note = '' }) =>
        request(ReleaseStudentDocument, { student: person.handle, note })
      }
    >
      <p>
        You have found that {nameOf(person)} is someone else. They go on with limits of their own,
        so both can be paid in full. If they are one person, merge them instead.
      </p>
      <Note />
    </Action>
  );
}

function CorrectSin({ person }: Props): ReactNode {
  async function correct({ sin = '', note = '' }: Fields): Promise<void> {
    const sent = await request(CorrectSinDocument, {
      student: person.handle,
      sin: sin.trim(),
      note,
    });
    announce(
      sent.correctSin.sinReview === 'HELD'
        ? 'The SIN is saved. Another student has it too, so this one is held.'
        : 'The SIN is saved.',
    );
  }
  return (
    <Action label={person.hasSin ? 'Correct SIN' : 'Add SIN'} onSubmit={correct}>
      <SinField
        hint={`The right one for ${nameOf(person)}. If another student has it, this one is held.`}
        required
      />
      <Note />
    </Action>
  );
}
