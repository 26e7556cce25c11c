import type { ReactNode } from 'react';
import {
  type AppealSummaryFragment,
  ApproveAppealDocument,
  DeclineAppealDocument,
  ReverseAppealDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { isReasonAlone } from '../applications/appeals.js';
import { ApplicationAction } from '../applications/application-action.js';
import { AppealRemedy, factsIn } from './appeal-remedy.js';
import { Decide } from './decide.js';
import { Note } from './note.js';

export function DecideAppeal({ of }: { of: AppealSummaryFragment }): ReactNode {
  const { id } = of;
  const isAlone = isReasonAlone(of);
  return (
    <Decide
      subject="appeal"
      ifApproved={
        isAlone
          ? 'This appeal changes no answer of the application, so choose what is to change.'
          : 'The application is reassessed with these answers.'
      }
      ifDeclined="The award stays as it is, and the student is told."
      reader="student"
      approve={(note, reason, fields) =>
        request(ApproveAppealDocument, {
          id,
          note,
          reason,
          facts: isAlone ? factsIn(fields) : undefined,
        })
      }
      decline={(note, reason) => request(DeclineAppealDocument, { id, note, reason })}
    >
      {isAlone && <blockquote>{of.reason}</blockquote>}
      {isAlone && <AppealRemedy id={id} />}
    </Decide>
  );
}

export function ReverseAppeal({ id }: { id: string }): ReactNode {
  return (
    <div className="buttons">
      <ApplicationAction
        label="Reverse approval"
        tone="danger"
        done="The approval is reversed."
        onSubmit={({ note = '' }) => request(ReverseAppealDocument, { id, note })}
      >
        <p>
          The application is reassessed without this appeal's answers. Facts that were set with it
          go back to what they were, unless they have been changed since.
        </p>
        <Note />
      </ApplicationAction>
    </div>
  );
}
