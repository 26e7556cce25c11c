import { chromium } from 'playwright-core';
import { numberOf } from '../../dist/entities/application-number.js';
import { findChromium } from '../../scripts/programs.js';
import { YEAR } from './caseload.js';

/** Each page's address, and a text that it shows only once it has its content. */
const pagesWith = (previewId) => ({
  student: {
    'Student: an application': ['student/applications/1', '$1,920'],
  },
  institution: {
    'School: applications': ['school/applications', 'Benchmark'],
  },
  ministry: {
    Overview: ['ministry/overview', 'Backlog'],
    Inbox: ['ministry/inbox', 'Review the rent'],
    'An application': ['ministry/applications/1', '$1,920'],
    Waiting: ['ministry/waiting', 'Review the rent'],
    "A year's releases": [`ministry/policies/${YEAR}`, ' became '],
    'A preview': [`ministry/policies/${YEAR}/previews/${previewId}`, numberOf(1)],
    Batches: ['ministry/batches', 'Reassessment'],
    'A batch': ['ministry/batches/1', numberOf(1)],
    Delivery: ['ministry/delivery', '$'],
    Totals: [`ministry/totals/${YEAR}`, '$'],
    Decisions: ['ministry/decisions', 'Holds and overlaps'],
    Records: ['ministry/records', 'officer-'],
  },
});

/** It runs in the browser. */
function shows(text) {
  const { body } = globalThis.document;
  return body?.textContent.includes(text) && !body.querySelector('.loading');
}

/** Each is a whole page load in a tab that is signed in, with its scripts in the browser's cache. */
export async function timePages(time, { database, product }) {
  const [preview] = await database.sql('select id from aq.policy_previews');
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium is needed. `npm test` offers to install it.');
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  try {
    for (const [role, pages] of Object.entries(pagesWith(preview.id))) {
      const { authorization } = await product.as(role, `${role}-1`);
      const tab = await browser.newPage();
      tab.setDefaultTimeout(10_000);
      await tab.goto(`${product.url}/#token=${authorization.split(' ')[1]}`);
      await tab.getByRole('navigation').first().waitFor();
      for (const [name, [address, text]] of Object.entries(pages)) {
        async function load(run) {
          // The query makes it a load, and not only a change of the hash.
          await tab.goto(`${product.url}/?${address}=${run}#/${address}`, { waitUntil: 'commit' });
          await tab.waitForFunction(shows, text);
        }
        await time(name, load, 3);
      }
      await tab.close();
    }
  } finally {
    await browser.close();
  }
}
