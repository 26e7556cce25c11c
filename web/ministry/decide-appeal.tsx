import type { ReactNode } from 'react';
import { ApproveAppealDocument, DeclineAppealDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Decide } from './decide.js';

export function DecideAppeal({ id }: { id: string }): ReactNode {
  return (
    <Decide
      subject="appeal"
      ifApproved="The application is reassessed with these answers."
      ifDeclined="The award stays as it is, and the student is told."
      approve={(note) => request(ApproveAppealDocument, { id, note })}
      decline={(note) => request(DeclineAppealDocument, { id, note })}
    />
  );
}
