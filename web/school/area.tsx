import { ApplicationList } from '../applications/application-list.js';
import { BatchPage } from '../batches/batch-page.js';
import { OfferingChange } from '../offering-changes/change-page.js';
import type { Area } from '../shell.js';
import { inboxSection } from '../tasks/inbox.js';
import { SchoolApplication } from './application.js';
import { Offerings } from './offerings.js';
import { Withdrawals } from './withdrawals.js';

export const schoolArea: Area = {
  role: 'institution',
  path: 'school',
  name: 'School',
  sections: {
    applications: {
      label: 'Applications',
      page: (id) => (id ? <SchoolApplication id={id} /> : <ApplicationList area="school" />),
    },
    inbox: inboxSection('school'),
    offerings: {
      label: 'Offerings',
      page: (id, { locations }) =>
        id ? <OfferingChange id={id} area="school" /> : <Offerings locations={locations} />,
    },
    withdrawals: {
      label: 'Withdrawals',
      page: (id) => (id ? <BatchPage id={id} area="school" /> : <Withdrawals />),
    },
  },
};
