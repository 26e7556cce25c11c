import { OfferingChange } from '../offering-changes/change-page.js';
import type { Area } from '../shell.js';
import { inboxSection } from '../tasks/inbox.js';
import { SchoolApplication } from './application.js';
import { SchoolApplications } from './applications.js';
import { importsPage } from './imports.js';
import { Offerings } from './offerings.js';

export const schoolArea: Area = {
  role: 'institution',
  path: 'school',
  name: 'School',
  sections: {
    applications: {
      label: 'Applications',
      page: (id) => (id ? <SchoolApplication id={id} /> : <SchoolApplications />),
    },
    inbox: inboxSection('school'),
    offerings: {
      label: 'Offerings',
      page: (id, { locations }) =>
        id ? <OfferingChange id={id} area="school" /> : <Offerings locations={locations} />,
    },
    imports: { label: 'Imports', page: importsPage },
    withdrawals: { page: importsPage },
  },
};
