import { ApplicationList } from '../applications/application-list.js';
import { BatchPage } from '../batches/batch-page.js';
import { policiesSection } from '../policies/section.js';
import type { Area } from '../shell.js';
import { inboxSection } from '../tasks/inbox.js';
import { MinistryApplication } from './application.js';
import { Batches } from './batches.js';
import { Decisions } from './decisions.js';
import { OfferingChange } from './offering-change.js';
import { Overview } from './overview.js';
import { System } from './system.js';
import { Waiting, WaitingAt } from './waiting.js';

export const ministryArea: Area = {
  role: 'ministry',
  path: 'ministry',
  name: 'Ministry',
  sections: {
    overview: { label: 'Overview', page: () => <Overview /> },
    inbox: inboxSection('ministry'),
    applications: {
      label: 'Applications',
      page: (id) => (id ? <MinistryApplication id={id} /> : <ApplicationList area="ministry" />),
    },
    decisions: {
      label: 'Decisions',
      page: (id) => (id ? <OfferingChange id={id} /> : <Decisions />),
    },
    waiting: { label: 'Waiting', page: (step) => (step ? <WaitingAt step={step} /> : <Waiting />) },
    policies: policiesSection,
    batches: {
      label: 'Batches',
      page: (id) => (id ? <BatchPage id={id} area="ministry" /> : <Batches />),
    },
    system: { label: 'System', page: () => <System /> },
  },
};
