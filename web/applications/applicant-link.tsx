import type { ReactNode } from 'react';
import type { ApplicantFragment } from '../api/operations.generated.js';
import { nameOf } from './applicant.js';

/** An application in a list of work: its number, its student and its offering. `area` is the path of the role's pages. */
export function ApplicantLink({ to, area }: { to: ApplicantFragment; area: string }): ReactNode {
  return (
    <div>
      <a href={`#/${area}/applications/${to.id}`}>{to.number}</a> {area !== 'student' && nameOf(to)}
      <small>{to.offering.name}</small>
    </div>
  );
}
