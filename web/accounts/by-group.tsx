import type { ReactNode } from 'react';
import { labelOf } from '../../src/policies/wording.js';
import type { AccountedYearFragment, GroupFragment } from '../api/operations.generated.js';
import { OVERSEERS, useRole } from '../api/roles.js';
import { useFilter } from '../ui/address.js';
import { Choice, Field } from '../ui/field.js';
import { Form } from '../ui/form.js';
import { Card } from '../ui/page.js';
import { BY_STATUS, type Grouping, groupingsOf, labelOfGroup } from './groupings.js';
import { type Sums, SumsChart, SumsTable } from './sums.js';

/** The path of an answer whose name is still to be typed. */
const ANSWER = 'data.';

interface ByGroupProps {
  title: string;
  year: AccountedYearFragment;
  /** Further choices, beside that of the grouping. */
  actions?: ReactNode;
  children: (grouping: Grouping) => ReactNode;
}

/** A card in which the reader chooses what to group by. */
export function ByGroup({ title, year, actions, children }: ByGroupProps): ReactNode {
  const mayReadAnswers = useRole(OVERSEERS);
  const [path, setPath] = useFilter<string>('by', BY_STATUS.path);
  const groupings = groupingsOf(year, mayReadAnswers);
  const options = groupings.map((each): [string, string] => [each.path, each.title]);
  const isAnswer = mayReadAnswers && path.startsWith(ANSWER);
  // With no schema, the names of the answers are not known, so the reader types one.
  const isTyped = isAnswer && !year.answersSchema;
  if (mayReadAnswers && !year.answersSchema) options.push([ANSWER, 'An answer']);
  const name = path.slice(ANSWER.length);
  const grouping = isTyped
    ? { path, title: `Answer: ${labelOf(name)}` }
    : (groupings.find((each) => each.path === path) ?? BY_STATUS);
  return (
    <Card
      title={title}
      actions={
        <>
          {actions}
          <Choice
            label="Group by"
            options={options}
            value={isTyped ? ANSWER : grouping.path}
            onChange={setPath}
          />
        </>
      }
    >
      {isTyped && (
        <div className="filter-form">
          <Form
            submit="Group"
            tone="plain"
            onSubmit={({ answer = '' }) => setPath(ANSWER + answer.trim())}
          >
            <Field label="The answer's name" name="answer" defaultValue={name} required />
          </Form>
        </div>
      )}
      {isAnswer && <small>Grouping by an answer is recorded, with your name.</small>}
      {grouping.path !== ANSWER && children(grouping)}
    </Card>
  );
}

interface GroupSumsProps extends Pick<Sums, 'columns' | 'areChanges'> {
  /** What is added up, such as "Grant". */
  subject: string;
  fileName: string;
  grouping: Grouping;
  groups: GroupFragment[];
  /** The columns' sums over the groups that share one value of the grouping. */
  centsOf: (groups: GroupFragment[]) => number[];
}

/** One row for each value of the grouping, with the largest first. */
export function GroupSums(props: GroupSumsProps): ReactNode {
  const { subject, fileName, grouping, groups, centsOf, ...shape } = props;
  if (groups.length === 0) return <p className="empty">There are no awards to group.</p>;
  const alike = new Map<string, { label: string; members: GroupFragment[] }>();
  for (const group of groups) {
    const value = JSON.stringify(group.key[grouping.path]);
    if (!alike.has(value)) alike.set(value, { label: labelOfGroup(grouping, group), members: [] });
    alike.get(value)?.members.push(group);
  }
  const rows = [...alike.values()]
    .map(({ label, members }) => ({
      label,
      count: members.reduce((sum, group) => sum + group.count, 0),
      cents: centsOf(members),
    }))
    .sort((a, b) => Math.abs(b.cents[0] ?? 0) - Math.abs(a.cents[0] ?? 0));
  const sums = { ...shape, by: grouping.title, rows };
  return (
    <>
      <SumsChart of={sums} title={`${subject}, by ${grouping.title}`} />
      <SumsTable of={sums} fileName={`${fileName}-by-${grouping.path}`} />
    </>
  );
}
