import type { ReactNode } from 'react';
import { Wording } from '../../src/policies/wording.js';
import { words } from '../ui/format.js';

const FILTER = Wording.of({
  properties: {
    applicationId: { title: 'Application' },
    offeringId: { title: 'Offering' },
    batchId: { title: 'Batch' },
    hasProblem: { title: 'With a problem' },
    problemStep: { title: 'Stuck at' },
    problemContains: { title: 'The problem says' },
  },
});

/** The filter of an action on many assessments, which the record keeps as JSON. */
export function FilterWords({ json }: { json: string }): ReactNode {
  const filter = JSON.parse(json) as Record<string, unknown>;
  const parts = FILTER.inOrder(Object.keys(filter)).map((name) => {
    const text = FILTER.at(name).text(filter[name]) ?? '';
    const isCode = name === 'status' || name === 'trigger';
    return `${FILTER.at(name).title}: ${isCode ? words(text) : text}`;
  });
  return parts.join('; ') || 'All assessments';
}
