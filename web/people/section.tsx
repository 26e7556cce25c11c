import { OVERSEERS } from '../api/roles.js';
import { Only } from '../ministry/only.js';
import type { Section } from '../shell.js';
import { Page } from '../ui/page.js';
import { Erasures } from './erasures.js';
import { FindByName, FindBySin } from './find.js';
import { PersonPage } from './person-page.js';

export const studentsSection: Section = {
  label: 'Students',
  page: (id) =>
    id ? (
      <PersonPage id={id} />
    ) : (
      <Page title="Students" about="Find a person, with all their sign-ins and applications.">
        <div className="columns">
          <FindByName />
          <div>
            <FindBySin />
            <Only roles={OVERSEERS}>
              <Erasures />
            </Only>
          </div>
        </div>
      </Page>
    ),
};
