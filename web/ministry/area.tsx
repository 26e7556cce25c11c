import { totalsSection } from '../accounts/totals-section.js';
import { OVERSEERS, STAFF } from '../api/roles.js';
import { ApplicationList } from '../applications/application-list.js';
import { OfferingChange } from '../offering-changes/change-page.js';
import { studentsSection } from '../people/section.js';
import { policiesSection } from '../policies/section.js';
import type { Area } from '../shell.js';
import { inboxSection } from '../tasks/inbox.js';
import { MinistryApplication } from './application.js';
import { batchesPage } from './batches.js';
import { Decisions } from './decisions.js';
import { Delivery } from './delivery.js';
import { Overview } from './overview.js';
import { Records } from './records.js';
import { System } from './system.js';
import { Waiting, WaitingAt } from './waiting.js';

export const ministryArea: Area = {
  role: STAFF,
  path: 'ministry',
  name: 'Ministry',
  sections: {
    overview: { label: 'Overview', page: () => <Overview /> },
    inbox: inboxSection('ministry'),
    applications: {
      label: 'Applications',
      page: (id) => (id ? <MinistryApplication id={id} /> : <ApplicationList area="ministry" />),
    },
    students: studentsSection,
    decisions: {
      label: 'Decisions',
      page: (id) => (id ? <OfferingChange id={id} area="ministry" /> : <Decisions />),
    },
    waiting: { label: 'Waiting', page: (step) => (step ? <WaitingAt step={step} /> : <Waiting />) },
    policies: { ...policiesSection, roles: OVERSEERS },
    batches: { label: 'Batches', page: batchesPage },
    totals: { ...totalsSection('ministry'), roles: OVERSEERS },
    delivery: { label: 'Delivery', roles: OVERSEERS, page: () => <Delivery /> },
    records: { label: 'Records', roles: OVERSEERS, page: () => <Records /> },
    system: { label: 'System', roles: OVERSEERS, page: () => <System /> },
  },
};
