// What tasks promise, written out again from its wording. This file imports nothing.

/** `lostChanges` are the changes of tasks that an old primary had and its promoted standby did not. */
export function* tasksHold(told, tasks, lostChanges) {
  const undone = new Set(lostChanges.map(({ taskId }) => taskId));
  const byId = new Map(tasks.map((task) => [task.id, task]));
  for (const { taskId, cents } of told.flatMap(({ answers = [] }) => answers)) {
    if (byId.get(taskId)?.cents !== cents && !undone.has(taskId))
      yield `the answer ${cents} to task ${taskId} was acknowledged and is not the one stored`;
  }
  const asked = new Set();
  for (const { id, assessmentId, status, isOpen, cents, awardedCents, closings } of tasks) {
    if (id === null) {
      if (status === 'COMPLETED') yield `assessment ${assessmentId} completed with no task`;
      continue;
    }
    if (asked.has(assessmentId)) yield `assessment ${assessmentId} asked twice`;
    asked.add(assessmentId);
    if (isOpen && status !== 'IN_PROGRESS') yield `task ${id} is open on a ${status} assessment`;
    if (closings !== Number(!isOpen)) yield `task ${id} closed ${closings} times`;
    if (status === 'COMPLETED' && awardedCents !== (cents ?? 0))
      yield `task ${id} was answered ${cents}, and the award is ${awardedCents}`;
  }
}
