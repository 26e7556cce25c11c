import type { Area } from '../shell.js';
import { Page } from '../ui/page.js';
import { RecordOfAwards } from './record-of-awards.js';
import { totalsSection } from './totals-section.js';

export const financeArea: Area = {
  role: 'finance',
  path: 'finance',
  name: 'Finance',
  sections: {
    totals: totalsSection('finance'),
    record: {
      label: 'Record',
      page: () => (
        <Page title="Record" about="Every change to an award, oldest first.">
          <RecordOfAwards />
        </Page>
      ),
    },
  },
};
