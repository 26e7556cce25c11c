import type { ReactNode } from 'react';
import {
  MarkAllReadDocument,
  NotificationsDocument,
  UnreadNotificationsDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { Badge } from '../ui/badge.js';
import { Form } from '../ui/form.js';
import { moment } from '../ui/format.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';

export function Notifications(): ReactNode {
  return (
    <Card title="Notifications">
      <Paged
        query={NotificationsDocument}
        variables={{}}
        watch={{ notifications: true }}
        list={(data) => data.notifications}
        empty="Nothing yet. News of your applications will appear here."
      >
        {(notifications) => (
          <>
            <ul className="items">
              {notifications.map(({ id, message, createdOn, readOn, application }) => (
                <li key={id}>
                  <p>
                    {!readOn && <Badge tone="busy">New</Badge>} {message}
                  </p>
                  <small>
                    <a href={`#/student/applications/${application.id}`}>{application.number}</a> ·{' '}
                    {moment(createdOn)}
                  </small>
                </li>
              ))}
            </ul>
            {notifications.some(({ readOn }) => !readOn) && (
              <Form
                submit="Mark all as read"
                tone="plain"
                onSubmit={() => request(MarkAllReadDocument, {})}
              />
            )}
          </>
        )}
      </Paged>
    </Card>
  );
}

/** For the menu, which is on every page. */
export function UnreadCount(): ReactNode {
  const unread = useLive(UnreadNotificationsDocument, {}, { notifications: true }).data
    ?.notifications;
  if (!unread?.nodes.length) return null;
  return (
    <span className="count">
      {unread.nodes.length}
      {unread.pageInfo.hasNextPage && '+'} unread
    </span>
  );
}
