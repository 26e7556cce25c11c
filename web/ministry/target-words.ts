import { Wording } from '../../src/policies/wording.js';
import { YEAR_SETTINGS } from '../policies/year-settings.js';
import { words } from '../ui/format.js';

const FILTERS_AND_SETTINGS = Wording.of({
  properties: {
    applicationId: { title: 'Application' },
    offeringId: { title: 'Offering' },
    batchId: { title: 'Batch' },
    hasProblem: { title: 'With a problem' },
    problemStep: { title: 'Stuck at' },
    problemContains: { title: 'Error contains' },
    ...YEAR_SETTINGS,
  },
});

/** The record keeps these actions' filter, or a year's settings, as JSON at the end of the target. */
const WITH_JSON = ['retryAssessments', 'cancelAssessments', 'setProgramYear'];

export function wordsOfTarget(action: string, target: string): string {
  if (!WITH_JSON.includes(action)) return target;
  if (target === '{}') return 'All assessments';
  return target.replace(/\{".*\}$/s, (json) => {
    try {
      const values = JSON.parse(json) as Record<string, unknown>;
      return FILTERS_AND_SETTINGS.inOrder(Object.keys(values))
        .map((name) => {
          const wording = FILTERS_AND_SETTINGS.at(name);
          const text = wording.text(values[name]) ?? '';
          return `${wording.title}: ${name === 'status' ? words(text) : text}`;
        })
        .join('; ');
    } catch {
      // A year's name may have braces too.
      return json;
    }
  });
}
