import type { AccountedYearFragment, GroupFragment } from '../api/operations.generated.js';
import { STATUS_WORDS } from '../applications/application-status.js';
import { amount, labelOf, unitOf } from '../ui/amounts.js';
import { namesIn, questionFor, type Schema, titleOf, titleOfChoice } from '../ui/schema-titles.js';

/** Something by which awards can be grouped. */
export interface Grouping {
  path: string;
  title: string;
  question?: Schema;
}

export const BY_STATUS: Grouping = { path: 'status', title: 'Status' };

export function groupingsOf(year: AccountedYearFragment, mayReadAnswers: boolean): Grouping[] {
  return [
    BY_STATUS,
    { path: 'locationCode', title: 'School' },
    { path: 'offeringId', title: 'Offering' },
    ...questionsIn(year.offeringSchema, 'offering.data', 'Offering: '),
    ...(mayReadAnswers ? questionsIn(year.answersSchema, 'data', 'Answer: ') : []),
  ];
}

function questionsIn(schema: Schema | null | undefined, under: string, prefix: string): Grouping[] {
  return namesIn(schema).flatMap((name) => {
    const question = questionFor(schema, name);
    const [path, title] = [`${under}.${name}`, prefix + (titleOf(question) ?? labelOf(name))];
    if (question?.type === 'array') return [];
    return question?.properties
      ? questionsIn(question, path, `${title} › `)
      : { path, title, question };
  });
}

/** A group's value, in the words that the forms use. */
export function labelOfGroup({ path, question }: Grouping, group: GroupFragment): string {
  const value = group.key[path];
  if (value === null) return 'Not given';
  if (path === 'status') return STATUS_WORDS[value as keyof typeof STATUS_WORDS];
  // Two schools may give their offerings the same name.
  if (path === 'offeringId') return `${group.offeringName} (no. ${value as string})`;
  const choice = titleOfChoice(question, value);
  if (choice) return choice;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  const unit = unitOf(path, question);
  if (typeof value === 'number' && unit) return amount(value, unit);
  return typeof value === 'string' ? value : JSON.stringify(value);
}
