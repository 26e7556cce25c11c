import { registerEnumType } from 'type-graphql';
import {
  APPEAL_ACTIONS,
  APPLICATION_ACTIONS,
  ASSESSMENT_ACTIONS,
  TASK_ACTIONS,
} from '../applications/catalog.js';

/** An enum with a value for each of the actions, which names its mutation. */
function enumOf(name: string, noun: string, actions: Record<string, { name: string }>): object {
  const entries = Object.entries(actions);
  const values = Object.fromEntries(entries.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(
    entries.map(([value, action]) => [value, { description: `\`${action.name}\`` }]),
  );
  registerEnumType(values, { name, description: `Something to do to ${noun}.`, valuesConfig });
  return values;
}

export const ApplicationAction = enumOf('ApplicationAction', 'an application', APPLICATION_ACTIONS);
export const AppealAction = enumOf('AppealAction', 'an appeal', APPEAL_ACTIONS);
export const AssessmentAction = enumOf('AssessmentAction', 'an assessment', ASSESSMENT_ACTIONS);
export const TaskAction = enumOf('TaskAction', 'a task', TASK_ACTIONS);
