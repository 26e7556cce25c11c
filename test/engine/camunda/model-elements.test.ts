import { expect, test } from '@jest/globals';
import { readModelElements } from '../../../src/engine/camunda/model-elements.js';
import { straight, userTask } from '../../support/models.js';

const modelWith = (groups?: string) => straight('p', userTask('ask', { groups })).xml;
const fixedGroupsIn = (xml: string) => readModelElements(xml).userTasks.get('ask')?.fixedGroups;

test.each([
  ['clerks, student', ['clerks', 'student']],
  ['=["clerks", "student"]', ['clerks', 'student']],
  ['= "student"', ['student']],
  ['=["student", who]', undefined],
  ['=if late then ["clerks"] else ["student"]', undefined],
  ['=[', undefined],
  [undefined, undefined],
])('the candidate groups %j are fixed as %j', (groups, expected) => {
  expect(fixedGroupsIn(modelWith(groups))).toEqual(expected);
});

test.each([
  ['creating', undefined],
  ['completing', ['student']],
])('with a listener for %s, the fixed groups are %j', (event, expected) => {
  const listener = `<zeebe:taskListeners><zeebe:taskListener eventType="${event}" type="t"/></zeebe:taskListeners>`;
  const xml = modelWith('student').replace('<zeebe:assignmentDefinition', `${listener}$&`);
  expect(fixedGroupsIn(xml)).toEqual(expected);
});
