import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import {
  ExpiredMessagesDocument,
  type MissedFragment,
  ResendMessageDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { CASEWORKERS } from '../api/roles.js';
import { Action } from '../ui/action.js';
import { Facts } from '../ui/facts.js';
import { moment } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Table } from '../ui/table.js';
import { Note } from './note.js';
import { Only } from './only.js';

export function ExpiredMessages(): ReactNode {
  return (
    <Card title="Messages that expired undelivered">
      <Paged
        query={ExpiredMessagesDocument}
        variables={{}}
        watch={{ pollMs: POLL_MS }}
        list={(data) => data.expiredMessages}
        empty="No message has expired."
      >
        {(messages) => (
          <Table
            rows={messages}
            keyOf={({ id }) => id}
            columns={{
              Message: ({ name }) => <code>{name}</code>,
              Key: ({ correlationKey }) => <code>{correlationKey}</code>,
              Expired: ({ expiredOn }) => moment(expiredOn),
              Action: (message) => <Resend of={message} />,
            }}
          />
        )}
      </Paged>
    </Card>
  );
}

export function Resend({ of: { id, variables } }: { of: MissedFragment }): ReactNode {
  return (
    <Only roles={CASEWORKERS}>
      <Action
        label="Send again"
        done="The message is sent again."
        onSubmit={({ note }) => request(ResendMessageDocument, { id, note: note || undefined })}
      >
        <p>It goes to a workflow that waits for it now, or within an hour. It contains:</p>
        <Facts of={variables} />
        <Note optional />
      </Action>
    </Only>
  );
}
