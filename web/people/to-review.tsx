import type { ReactNode } from 'react';
import { POLL_MS } from '../api/changes.js';
import { StudentsToReviewDocument } from '../api/operations.generated.js';
import { Card } from '../ui/page.js';
import { Paged } from '../ui/paged.js';
import { Overlaps } from './overlaps.js';
import { PersonLink } from './person-link.js';
import { ReviewBadge, SameSin } from './same-sin.js';

/** The service goes through every accepted award to find the overlaps. */
const SELDOM = { leastRestMs: 120_000, pollMs: POLL_MS };

export function StudentsToReview(): ReactNode {
  return (
    <Card title="Holds and overlaps">
      <Paged
        query={StudentsToReviewDocument}
        variables={{}}
        watch={SELDOM}
        list={(data) => data.studentsToReview}
        empty="No student needs a decision."
      >
        {(people) => (
          <ul className="items">
            {people.map((person) => (
              <li key={person.id}>
                <h3>
                  <PersonLink to={person} /> <ReviewBadge of={person.sinReview} />
                </h3>
                {person.sinReview && <SameSin person={person} />}
                <Overlaps person={person} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
