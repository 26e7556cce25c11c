import { type ComponentProps, createContext, type ReactNode, use } from 'react';
import type { ApplicantFragment } from '../api/operations.generated.js';
import { Action } from '../ui/action.js';
import { nameOf } from './applicant.js';

/** The application that the actions inside it are taken on. */
export const ApplicationContext = createContext<ApplicantFragment | undefined>(undefined);

/** An action whose dialog says whose application it is, and for which offering, since it covers the page. */
export function ApplicationAction({
  children,
  ...action
}: ComponentProps<typeof Action>): ReactNode {
  const application = use(ApplicationContext);
  return (
    <Action {...action}>
      {application && (
        <p>
          <strong>{nameOf(application)}</strong>
          <small>
            {application.offering.name}, application {application.number}
          </small>
        </p>
      )}
      {children}
    </Action>
  );
}
