import { idsOf } from '../../applications/action.js';
import { setFacts } from '../../applications/actions/set-facts.js';
import { causeOf, runAction, tryAction } from '../../applications/run-action.js';
import { faultsInFacts, placeMinistryFacts, withChanges } from '../../assessments/facts/scopes.js';
import { readFacts } from '../../assessments/facts/stored-facts.js';
import type { Step } from '../../batches/batch-work.js';
import { BatchKind } from '../../entities/batch.js';
import { FactScope, type ScopedFacts } from '../../entities/facts.js';
import type { Policy } from '../../entities/policy.js';
import { orRefusal, Refusal } from '../../errors/errors.js';
import { checkAnswers, checkName } from '../../input/checks.js';
import { refuseFaults } from '../../policies/schemas.js';
import { planFactsBySin, setFactsBySin } from '../../students/facts-by-sin.js';
import { isSameJson, type JsonObject } from '../../values/json.js';
import { findListed, hasSin, naming } from '../find-listed.js';
import type { ImportKind, Finding } from '../import-kind.js';
import { datesIn, ifFilled, NAME_COLUMN, readEntries } from '../read-entries.js';
import { digestOf } from '../review-entries.js';
import { SchemaColumns } from '../schema-columns.js';
import { isBlank, masked, readApplicationNumber, readSin, readText } from '../table/cells.js';
import { NUMBER_COLUMN, SIN_COLUMN } from '../table/headings.js';
import type { Layout } from '../table/table.js';

interface Entry {
  number?: string | undefined;
  sin?: string | undefined;
  name?: string | undefined;
  facts: JsonObject;
}

type Input = Entry & { programYear: string };

const COLUMNS = {
  number: { ...NUMBER_COLUMN, isOptional: true },
  sin: { ...SIN_COLUMN, isOptional: true },
  name: NAME_COLUMN,
} satisfies Layout['columns'];

function layoutFor(year: Policy | undefined): Layout {
  if (!year?.factsSchema)
    throw new Refusal('INVALID_STATE', 'The year has no factsSchema to name the columns.');
  // A misspelt heading would lose a whole column of facts.
  return {
    columns: { ...COLUMNS, ...new SchemaColumns(year.factsSchema, COLUMNS).columns },
    refusesOtherColumns: true,
  };
}

export const factsImport: ImportKind<Entry> = {
  who: setFacts.who,
  needs: ['programYear', 'note'],
  auditsDryRun: true,
  isOneAtATime: true,
  batchKind: BatchKind.FACTS,
  layoutFor,

  read: (content, { year }) =>
    readEntries(content, layoutFor(year), (rows) => {
      const fields = new SchemaColumns(year?.factsSchema, COLUMNS);
      const readFields = fields.readerFor(rows, datesIn(rows, fields.dateKeysIn(rows)));
      return (cells, take) => {
        const { number = '', sin = '', name = '' } = cells;
        if (isBlank(number) && isBlank(sin))
          take({ fault: 'The row needs an application number or a SIN.' });
        return {
          number: ifFilled(number, (text) => take(readApplicationNumber(text))),
          sin: ifFilled(sin, (text) => take(readSin(text))),
          name: ifFilled(name, (text) => take(readText('name', text))),
          facts: readFields(cells, take),
        };
      };
    }),

  async review(tx, asked, entries) {
    const year = asked.year as Policy;
    const found = await findListed(
      tx,
      asked.caller,
      entries.map(({ number }) => number),
    );
    const orders = entries.map(({ facts }, index) => ({
      id: found[index]?.applicationId ?? 0,
      input: { facts },
    }));
    const bySin = entries.filter(({ number }) => !number);
    const [refusals, stored, planned] = await Promise.all([
      tryAction(tx, setFacts, asked, orders),
      readFacts(tx, idsOf(orders)),
      planFactsBySin(tx, asked, year, bySin, 'unlocked'),
    ]);
    return entries.map((entry, index): Finding => {
      const { number, sin, facts } = entry;
      const fault = orRefusal(() => checkEntry(year, entry));
      const input: Input = { ...entry, programYear: year.programYear };
      const plan = number ? undefined : planned.shift();
      if (fault) return { error: fault.message };
      if (plan) {
        const finding = { detail: `SIN ${masked(sin ?? '')}`, input };
        if (plan instanceof Refusal) return { ...finding, skipReason: plan.message };
        return {
          ...finding,
          ...judgeChanges(plan.sin.hash, plan.student?.id, plan.stored, plan.changes),
        };
      }
      const application = found[index];
      const own = stored.get(application?.applicationId ?? 0);
      if (!application || !own || (sin && !hasSin(application, asked.dataKey, sin)))
        return {
          detail: masked(number?.replace(/^0/, '') ?? ''),
          skipReason: `No application has this number${sin ? ' and SIN' : ''}.`,
        };
      if (own.programYear !== year.programYear)
        return { error: `The application is of the year ${own.programYear}.` };
      if (refusals[index]) return { ...naming(application), skipReason: refusals[index].message };
      const changes = placeMinistryFacts(year.factsSchema, own.facts, facts);
      return {
        ...naming(application),
        input,
        ...judgeChanges(application.number, own.studentId, own.facts, changes),
      };
    });
  },

  work: {
    hasInputs: true,
    async apply(tx, orderer, steps: Step<Input>[]) {
      const bySin = steps.flatMap(({ applicationId, input }) => (applicationId ? [] : input));
      const orders = steps.flatMap(({ applicationId: id, input: { facts } }) =>
        id ? { id, input: { facts } } : [],
      );
      const refusals = bySin[0]
        ? await setFactsBySin(tx, orderer, bySin[0].programYear, bySin, causeOf(orderer))
        : [];
      const outcomes = await runAction(tx, setFacts, orderer, orders);
      return steps.map(({ applicationId }) =>
        applicationId ? (outcomes.shift() ?? {}) : { refusal: refusals.shift() },
      );
    },
  },
};

function checkEntry({ factsSchema }: Policy, { name, facts }: Entry): undefined {
  if (name !== undefined) checkName('Name', name);
  checkAnswers('facts', facts);
  refuseFaults('facts', faultsInFacts(factsSchema, facts));
}

/** Rows for two applications of one student must agree on the facts that both would get. */
function judgeChanges(
  row: string,
  studentId: number | null | undefined,
  stored: ScopedFacts,
  changes: ScopedFacts,
): Finding {
  const shared = Object.entries({ ...changes.STUDENT, ...changes.YEAR });
  const assertions = [
    { about: row, value: digestOf(changes), otherwise: 'other facts for the same number' },
    ...shared.map(([name, value]) => ({
      about: `${studentId ?? row} ${name}`,
      value: JSON.stringify(value),
      otherwise: `this student another ${name}`,
    })),
  ];
  const isNew = Object.values(FactScope).some(
    (scope) => !isSameJson(withChanges(stored[scope], changes[scope]), stored[scope]),
  );
  return {
    assertions,
    skipReason: isNew ? undefined : 'It has no fact that is not in force already.',
  };
}
