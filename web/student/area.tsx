import type { Area } from '../shell.js';
import { inboxSection } from '../tasks/inbox.js';
import { StudentApplication } from './application.js';
import { Apply, ChooseOffering } from './apply.js';
import { Home } from './home.js';
import { UnreadCount } from './notifications.js';

export const studentArea: Area = {
  role: 'student',
  path: 'student',
  name: 'Student',
  sections: {
    applications: {
      label: 'Your applications',
      badge: <UnreadCount />,
      page: (id) => (id ? <StudentApplication id={id} /> : <Home />),
    },
    inbox: inboxSection('student'),
    apply: { label: 'Apply', page: (id) => (id ? <Apply offeringId={id} /> : <ChooseOffering />) },
  },
};
