import { Wording } from '../../src/policies/wording.js';
import type { AccountedYearFragment, GroupFragment } from '../api/operations.generated.js';
import { STATUS_WORDS } from '../applications/application-status.js';

/** Something by which awards can be grouped. */
export interface Grouping {
  path: string;
  title: string;
  question?: Wording;
}

export const BY_STATUS: Grouping = { path: 'status', title: 'Status' };

export function groupingsOf(year: AccountedYearFragment, mayReadAnswers: boolean): Grouping[] {
  return [
    BY_STATUS,
    { path: 'locationCode', title: 'School' },
    { path: 'offeringId', title: 'Offering' },
    ...questionsIn(Wording.of(year.offeringSchema), 'offering.data', 'Offering: '),
    ...(mayReadAnswers ? questionsIn(Wording.of(year.answersSchema), 'data', 'Answer: ') : []),
  ];
}

function questionsIn(form: Wording, under: string, prefix: string): Grouping[] {
  return form.names.flatMap((name) => {
    const question = form.at(name);
    const [path, title] = [`${under}.${name}`, prefix + question.title];
    if (question.isList) return [];
    return question.names.length > 0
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
  return (question ?? Wording.of()).text(value) ?? JSON.stringify(value);
}
