import { expect, test } from '@jest/globals';
import { eventually } from '../support/eventually.js';
import {
  assign,
  boundary,
  bpmn,
  chain,
  end,
  message,
  scriptTask,
  start as startEvent,
  straight,
  userTask,
} from '../support/models.js';
import type { Starter } from '../support/stages.js';
import { refusal } from '../support/steps.js';
import { askIncome, asking, award, underTasks } from './asking.js';

/** Tasks, on either engine. */
export function tasksSuite(start: Starter) {
  test("a student's task shows its inputs, takes only what its form asks, and gives the award", async () => {
    const system = await underTasks(await start(), asking(askIncome('student')));
    const { student, ministry, school, inbox, complete } = system;
    const { application, task } = await system.asked({ secret: 1 });
    const stranger = await system.newStudent();

    expect(await inbox(student)).toEqual([
      {
        ...task,
        name: 'Do ask',
        audience: 'STUDENT',
        variables: { hint: 'Line 15000' },
        form: expect.objectContaining({ required: ['income'] }),
        actions: ['COMPLETE'],
      },
    ]);
    for (const other of [stranger, school]) {
      expect(await inbox(other, 'audience: STUDENT')).toEqual([]);
      expect(await other.request(`{ task(id: ${task.id}) { id } }`)).toEqual({ task: null });
      await expect(complete(task, { income: 1 }, other)).rejects.toMatchObject(
        refusal('NOT_FOUND'),
      );
    }
    expect([await inbox(), await inbox(ministry, 'audience: STUDENT')]).toEqual([[], [task]]);
    await expect(complete(task, { income: 1 })).rejects.toMatchObject(refusal('FORBIDDEN'));
    await expect(complete(task, { income: -1 }, student)).rejects.toMatchObject(
      refusal('BAD_USER_INPUT', 'variables.income'),
    );
    await expect(complete(task, { income: 1, facts: {} }, student)).rejects.toMatchObject(
      refusal('BAD_USER_INPUT', 'variables.facts is not asked for'),
    );
    const waits = `{ application(id: ${application.id}) { currentAssessment { waitsFor { kind audience name } } } }`;
    expect((await school.request(waits)).application.currentAssessment.waitsFor).toEqual([
      { kind: 'TASK', audience: 'STUDENT', name: null },
    ]);
    expect(
      (await student.request('{ notifications { nodes { kind } } }')).notifications.nodes,
    ).toContainEqual({
      kind: 'TASK_OPENED',
    });

    const answered = await complete(task, { income: 7 }, student);

    expect(answered).toMatchObject({ status: 'ANSWERED', answer: { income: 7 }, actions: [] });
    expect(await complete(task, { income: 7 }, student)).toEqual(answered);
    const { id, result } = await system.settled(application.id);
    expect(result).toEqual({ totalCents: 7 });
    expect(await system.explain(id, 'outsideAnswers { kind elementId by variables }')).toEqual({
      outsideAnswers: [
        { kind: 'task', elementId: 'ask', by: 'student-1', variables: { income: 7 } },
      ],
    });
  });

  test('null clears a prefilled answer, and one that is left out stays', async () => {
    const costs = { rent: '=rent', books: '=books' };
    const form = {
      name: 'costs.form.json',
      xml: JSON.stringify({
        properties: { rent: { type: 'integer' }, books: { type: 'integer' } },
      }),
    };
    const model = straight(
      'grant',
      scriptTask('claim-rent', '=500', 'rent'),
      scriptTask('claim-books', '=70', 'books'),
      userTask('ask', { formId: 'costs', inputs: costs, outputs: costs }),
      scriptTask('award', '={totalCents: books + (if rent = null then 0 else rent)}', 'result'),
    );
    const system = await underTasks(await start(), form, model);
    const { application, task } = await system.asked();

    await system.complete(task, { rent: null });

    expect((await system.finished(application.id)).award).toEqual({ totalCents: 70 });
  });

  test('a school sends no variables to a task with no form', async () => {
    const confirm = userTask('confirm', { groups: 'institution' });
    const system = await underTasks(
      await start(),
      asking(confirm, assign('set', { income: '=3' })),
    );
    const { application, task } = await system.asked();

    await expect(system.complete(task, { income: 9 }, system.school)).rejects.toMatchObject(
      refusal('BAD_USER_INPUT', 'not asked for'),
    );
    await system.complete(task, undefined, system.school);

    expect((await system.finished(application.id)).award).toEqual({ totalCents: 3 });
  });

  test('of two answers at once one wins, and it is the one that the award is made from', async () => {
    const system = await underTasks(await start(), asking(askIncome()));
    const { application, task } = await system.asked();

    const outcomes = await Promise.allSettled(
      [1, 2].map((income) => system.complete(task, { income })),
    );

    const won = outcomes.findIndex(({ status }) => status === 'fulfilled');
    expect(outcomes[1 - won]).toMatchObject({
      reason: refusal('INVALID_STATE', 'already been answered'),
    });
    expect((await system.finished(application.id)).award).toEqual({ totalCents: won + 1 });
  });

  test("a task that is someone else's must be released before it is claimed or answered", async () => {
    const system = await underTasks(
      await start(),
      asking(askIncome('officers', { assignee: 'away' })),
    );
    const { task } = await system.asked();
    const act = async (name: string) =>
      (await system.ministry.request(`mutation { ${name}(id: ${task.id}) { assignee actions } }`))[
        name
      ];

    await expect(system.complete(task, { income: 1 })).rejects.toMatchObject(
      refusal('CONFLICT', 'away'),
    );
    await expect(act('claimTask')).rejects.toMatchObject(refusal('CONFLICT'));
    expect(await act('releaseTask')).toEqual({ assignee: null, actions: ['COMPLETE', 'CLAIM'] });
    expect(await act('claimTask')).toEqual({
      assignee: 'ministry-1',
      actions: ['COMPLETE', 'RELEASE'],
    });
    expect(await system.inbox(system.ministry, 'assignee: "ministry-1"')).toHaveLength(1);
    expect(await system.inbox(system.ministry, 'claimed: false')).toEqual([]);
  });

  test('cancelling closes the task at once, and a late answer is refused', async () => {
    const system = await underTasks(await start(), asking(askIncome()));
    const { application, task } = await system.asked();

    await system.student.request(`mutation { cancelApplication(id: ${application.id}) { id } }`);

    expect(await system.tasksOf(application.id)).toMatchObject([{ status: 'WITHDRAWN' }]);
    await expect(system.complete(task, { income: 1 })).rejects.toMatchObject(
      refusal('INVALID_STATE', 'withdrawn'),
    );
    await system.waitFor(
      application.id,
      ({ assessments }) => assessments[0].status === 'CANCELLED',
    );
  });

  test('a boundary event withdraws the task', async () => {
    const process = bpmn(
      'grant',
      chain(startEvent(), askIncome(), award, end()),
      chain(boundary('told', 'ask', message('income', '=applicationNumber')), 'award'),
    );
    const system = await underTasks(await start(), process);
    const { application } = await system.asked();

    await system.tell(application, 5);

    expect((await system.finished(application.id)).award).toEqual({ totalCents: 5 });
    expect(await system.tasksOf(application.id)).toMatchObject([{ status: 'WITHDRAWN' }]);
  });

  test('an inbox is in order of priority, and overdue tasks are listed by date without being problems', async () => {
    const loop = {
      inputCollection: '=[{p: 10, due: 2001}, {p: 90, due: 2002}, {p: 50, due: 2999}]',
      inputElement: 'item',
      outputCollection: 'incomes',
      outputElement: '=income',
    };
    const ask = askIncome(undefined, {
      loop,
      priority: '=item.p',
      dueDate: '=string(item.due) + "-01-01T00:00:00Z"',
      inputs: { p: '=item.p' },
    });
    const system = await underTasks(
      await start(),
      asking(ask, scriptTask('add', '=sum(incomes)', 'income')),
    );
    const { application } = await system.asked();
    const shown = async (filter = '') =>
      (await system.inbox(system.ministry, filter)).map(({ variables }) => variables);

    await eventually(async () => (await shown()).length === 3);
    expect(await shown()).toEqual([{ p: 90 }, { p: 50 }, { p: 10 }]);
    expect(await shown('overdue: true')).toEqual([{ p: 10 }, { p: 90 }]);
    await system.node.schedulers.retry.tick();
    expect(
      await system.ministry
        .request(`{ taskCount(overdue: false) waitingSteps { elementId assessmentCount }
        assessments(filter: { waitingAt: "ask" }) { nodes { problem { since } } } }`),
    ).toEqual({
      taskCount: 1,
      waitingSteps: [{ elementId: 'ask', assessmentCount: 1 }],
      assessments: { nodes: [{ problem: null }] },
    });

    for (const task of await system.inbox())
      await system.complete(task, { income: task.variables.p });
    expect((await system.finished(application.id)).award).toEqual({ totalCents: 150 });
  });
}
