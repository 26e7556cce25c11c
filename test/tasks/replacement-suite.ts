import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import { scriptTask, userTask } from '../support/models.js';
import type { Starter, System } from '../support/stages.js';
import { askIncome, asking, incomeForm, underTasks } from './asking.js';

/** An officer's task, which keeps an assessment unfinished. */
export const review = userTask('review', {});

/** Applies under the files, and gives the steps that tests of replaced assessments take. */
export async function replaceable(base: System, ...files: { name: string; xml: string }[]) {
  const system = await underTasks(base, ...files);
  const { ministry } = system;
  const application = await system.apply({ hint: 'Line 15000' });
  const { id } = application;
  const openTasks = async () =>
    (await system.tasksOf(id)).filter(({ status }) => status === 'OPEN');
  let revision = 0;
  return {
    ...system,
    application,
    openTasks,
    nextTask: () => eventually(async () => (await openTasks())[0]),
    replace: (facts: object = { revision: ++revision }) =>
      ministry.request(
        `mutation ($facts: JSONObject!) { setFacts(applicationId: ${id}, facts: $facts, note: "New") { id } }`,
        { facts },
      ),
    async retryAfresh() {
      const assessmentId = (await system.read(id)).assessments.at(-1)!.id;
      await system.sql(
        `update aq.student_assessments set retry_requested = 'afresh' where id = $1`,
        [assessmentId],
      );
      await system.node.schedulers.retry.tick();
    },
    /** Answers the review, which must be the next thing that anyone is asked, and gives the award. */
    async reviewed() {
      const task = await eventually(async () => (await openTasks())[0]);
      expect(task.name).toBe('Do review');
      await system.complete(task);
      return (await system.finished(id)).award;
    },
  };
}

/** What an assessment takes over from those that new facts have replaced, on either engine. */
export function replacementSuite(start: Starter) {
  async function answered(ask = askIncome('student')) {
    const system = await replaceable(await start(), asking(ask, review));
    await system.complete(await system.nextTask(), { income: 7 }, system.student);
    await system.nextTask();
    return system;
  }

  test('an answer is used again unseen, through several replacements, and a claim is kept', async () => {
    const system = await answered();
    const { id } = system.application;
    await system.ministry.request(
      `mutation { claimTask(id: ${(await system.nextTask()).id}) { id } }`,
    );

    await system.replace();
    expect(await system.nextTask()).toMatchObject({ name: 'Do review', assignee: 'ministry-1' });
    await system.replace();
    await system.replace();

    expect(await system.reviewed()).toEqual({ totalCents: 7 });
    const { outsideAnswers } = await system.explain(
      (await system.settled(id)).id,
      'outsideAnswers { elementId by }',
    );
    expect(outsideAnswers).toEqual([
      { elementId: 'ask', by: 'student-1' },
      { elementId: 'review', by: 'ministry-1' },
    ]);
    expect(
      await system.sql(`select change from aq.task_events where audience = 'student' order by id`),
    ).toEqual([{ change: 'OPENED' }, { change: 'ANSWERED' }]);
    expect(
      await system.sql(`select kind from aq.notifications where kind ~ 'TASK|ANSWER'`),
    ).toEqual([{ kind: 'TASK_OPENED' }]);
    expect(await system.sql(`select kind from aq.records where reason = 'Do ask'`)).toEqual([
      { kind: 'TASK_ANSWERED' },
    ]);
  });

  test('a question with other inputs or another form is asked again', async () => {
    const system = await answered(askIncome('student', { inputs: { year: '=facts.year' } }));

    await system.replace({ year: 2030 });
    const task = await system.nextTask();
    expect(task).toMatchObject({ name: 'Do ask', variables: { year: 2030 } });
    await system.complete(task, { income: 8 }, system.student);
    await system.nextTask();
    await system.deploy([{ ...incomeForm, xml: incomeForm.xml.replace(':0', ':1') }]);
    await system.replace();

    expect(await system.nextTask()).toMatchObject({ name: 'Do ask' });
  });

  test('a question that is repeated gets each earlier answer once, in order', async () => {
    const loop = {
      sequential: true,
      inputCollection: '=[1, 2, 3]',
      outputCollection: 'digits',
      outputElement: '=income',
    };
    const join = scriptTask('join', '=digits[1] * 100 + digits[2] * 10 + digits[3]', 'income');
    const system = await replaceable(
      await start(),
      asking(askIncome(undefined, { loop }), join, review),
    );

    for (const income of [1, 2, 3]) {
      await system.complete(await system.nextTask(), { income });
      await system.nextTask();
      await system.replace();
    }

    expect(await system.reviewed()).toEqual({ totalCents: 123 });
  });

  test('a retry afresh, an edit and a reassessment ask again, and leave the older answers behind', async () => {
    const system = await answered();
    const { id } = system.application;
    async function answerAgain(income: number) {
      const task = await system.nextTask();
      expect(task.name).toBe('Do ask');
      await system.complete(task, { income }, system.student);
      await system.nextTask();
      await system.replace();
      expect(await system.nextTask()).toMatchObject({ name: 'Do review' });
      expect((await system.tasksOf(id)).findLast(({ answer }) => answer).answer).toEqual({
        income,
      });
    }
    await system.replace();
    await system.nextTask();

    await system.retryAfresh();
    await answerAgain(8);
    await system.student.request(
      `mutation { editApplication(id: ${id}, data: { hint: "Line 15000", more: 1 }) { id } }`,
    );
    await answerAgain(9);
    expect(await system.reviewed()).toEqual({ totalCents: 9 });
    await system.ministry.request(
      `mutation { reassessApplication(applicationId: ${id}, note: "Why") { id } }`,
    );

    expect(await system.nextTask()).toMatchObject({ name: 'Do ask' });
  });
}
