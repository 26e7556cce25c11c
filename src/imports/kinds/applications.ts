import { importApplications } from '../../applications/submissions/import-applications.js';
import {
  AlreadyImported,
  reviewOldApplications,
  type Importable,
  type OldApplication,
} from '../../applications/submissions/review-old-applications.js';
import { noFacts, placePolicyFacts } from '../../assessments/facts/scopes.js';
import type { OldAward } from '../../assessments/import-awards.js';
import type { Step } from '../../batches/batch-work.js';
import { ApplicationStatus } from '../../entities/application.js';
import { BatchKind } from '../../entities/batch.js';
import { Refusal } from '../../errors/errors.js';
import { normalizeSin } from '../../students/sin.js';
import type { JsonObject } from '../../values/json.js';
import type { Assertion, Finding, ImportKind } from '../import-kind.js';
import { ifFilled, NAME_COLUMN, readEntries, readJsonObject, type Take } from '../read-entries.js';
import { digestOf } from '../review-entries.js';
import { isBlank, readSin, readText, SCIENTIFIC_NOTATION, type Fault } from '../table/cells.js';
import { plainHeading, SIN_COLUMN } from '../table/headings.js';
import type { Layout } from '../table/table.js';

const LAYOUT = {
  columns: {
    oldNumber: { title: 'Old number', otherHeadings: /^old(?:application)?(?:number|no)$/ },
    subject: { title: 'Student', otherHeadings: /^subject$/ },
    sin: SIN_COLUMN,
    name: NAME_COLUMN,
    offering: { title: 'Offering', otherHeadings: /^offeringid$/ },
    status: { title: 'Status' },
    answers: { title: 'Answers' },
    award: { title: 'Award' },
    facts: { title: 'Facts', isOptional: true },
  },
} satisfies Layout;

const { ASSESSMENT, ENROLMENT, COMPLETED } = ApplicationStatus;

/** Each word for a status, as `plainHeading` spells it. Null is for an application that has no award yet. */
const STATUSES = new Map<string, OldAward['status'] | null>([
  ['submitted', null],
  ['inprogress', null],
  ['assessment', ASSESSMENT],
  ['enrolment', ENROLMENT],
  ['enrollment', ENROLMENT],
  ['accepted', ENROLMENT],
  ['completed', COMPLETED],
  ['confirmed', COMPLETED],
]);

interface Entry {
  /** Undefined for a cancelled application. */
  old: OldApplication | undefined;
}

export const applicationsImport: ImportKind<Entry> = {
  who: ['ministry'],
  needs: ['note'],
  auditsDryRun: true,
  batchKind: BatchKind.APPLICATIONS,
  layoutFor: () => LAYOUT,
  read: (content) => readEntries(content, LAYOUT, () => readRow),

  async review(tx, asked, entries) {
    const verdicts = await reviewOldApplications(
      tx,
      asked,
      entries.flatMap(({ old }) => old ?? []),
      'unlocked',
    );
    return entries.map(({ old }): Finding => {
      if (!old) return { skipReason: 'A cancelled application has no award, and is left out.' };
      const verdict = verdicts.shift() as Importable | Refusal;
      const detail = old.oldNumber;
      if (verdict instanceof AlreadyImported) return { detail, skipReason: verdict.message };
      const asItself = {
        about: `number ${detail}`,
        value: digestOf(old),
        otherwise: 'this old number another application',
      };
      if (verdict instanceof Refusal) return { error: verdict.message, assertions: [asItself] };
      return { detail, input: old, assertions: [asItself, ...assertionsOf(verdict)] };
    });
  },

  work: {
    hasInputs: true,
    apply: async (tx, orderer, steps: Step<OldApplication>[]) =>
      (
        await importApplications(
          tx,
          orderer,
          steps.map(({ input }) => input),
        )
      ).map((outcome) =>
        outcome instanceof Refusal ? { refusal: outcome } : { createdId: outcome },
      ),
  },
};

function readRow(cells: Record<keyof typeof LAYOUT.columns, string>, take: Take): Entry {
  const word = plainHeading(cells.status);
  if (/^cancell?ed$/.test(word)) return { old: undefined };
  const status = STATUSES.get(word);
  if (status === undefined)
    take({
      fault:
        'The status must be Submitted, In progress, Assessment, Enrolment, Completed or Cancelled.',
    });
  if (status === null && !isBlank(cells.award))
    take({
      fault:
        'An application with an award must have the status Assessment, Enrolment or Completed.',
    });
  if (!/^\d{1,15}(?:\.0+)?$/.test(cells.offering.trim()))
    take({ fault: 'The offering must be its id in this service.' });
  const old: OldApplication = {
    oldNumber: take(readIdentifier('old number', cells.oldNumber)),
    subject: take(readIdentifier('student', cells.subject)),
    sin: ifFilled(cells.sin, (text) => take(readSin(text))),
    name: ifFilled(cells.name, (text) => take(readText('name', text))),
    offeringId: Number(cells.offering),
    answers: take(readJsonObject('"Answers"', cells.answers)).value,
    facts: ifFilled(cells.facts, (text) => take(readJsonObject('"Facts"', text)).value),
    award: status
      ? { status, result: take(readJsonObject('award', cells.award)).value }
      : undefined,
  };
  // The old number and the subject are stored unencrypted, and are shown to others.
  if (
    typeof old.sin === 'string' &&
    [cells.oldNumber, cells.subject].some((text) => normalizeSin(text) === old.sin)
  )
    take({ fault: 'Neither the old number nor the student may be the SIN.' });
  return { old };
}

function readIdentifier(name: string, written: string): string | Fault {
  if (!SCIENTIFIC_NOTATION.test(written.trim())) return readText(name, written);
  return {
    fault: `A spreadsheet turned the ${name} into scientific notation, which loses digits. Export the file again.`,
  };
}

/**
 * What no other row may contradict. A file is reviewed in parts, so no single review sees all of its rows.
 */
function assertionsOf({
  oldNumber,
  subject,
  identified,
  offeringId,
  facts,
  policy,
}: Importable): Assertion[] {
  const student = String(identified.student?.id ?? `of ${subject}`);
  const sin = identified.sin?.hash;
  const { YEAR, STUDENT } = placePolicyFacts(policy.factsSchema, noFacts(), {}, facts ?? {});
  const ofFacts = (shared: JsonObject, year: string): Assertion[] =>
    Object.entries(shared).map(([name, value]) => ({
      about: `fact ${year} ${name} ${student}`,
      value: JSON.stringify(value),
      otherwise: `this student another ${name}`,
    }));
  return [
    {
      about: `offering ${offeringId} ${student}`,
      value: oldNumber,
      otherwise: 'this student another application for this offering',
    },
    ...(sin
      ? [
          { about: `student ${student}`, value: sin, otherwise: 'this student another SIN' },
          {
            about: sin,
            value: student,
            otherwise: 'this SIN another student. Give one person one subject',
          },
        ]
      : []),
    ...ofFacts(YEAR, policy.programYear),
    ...ofFacts(STUDENT, ''),
  ];
}
