import type { Command, StepResult } from '../../models/bpmn/protocol.js';
import type { InstanceState } from '../../models/bpmn/state.js';
import { answerIn } from '../../models/runs/answers.js';
import { type Locate, newJournal, noteAnswer, noteRecords } from '../../models/runs/journal.js';
import type { Instance } from './instances.js';

/**
 * Adds a step to the journal of the process that the instance calls, leaving out the root's own elements.
 * The journal is dropped when the instance ends, since wrap-up has stored it by then. The exception is a
 * journal that contains a message, which an assessment that replaces this one may need to receive again.
 */
export function keepJournal(
  instance: Instance,
  command: Command,
  { status, records }: StepResult<InstanceState>,
  now: number,
  locate: Locate,
): void {
  const start = records.findLastIndex(
    (record) => record.kind === 'process' && record.isCalledByRoot,
  );
  if (start >= 0) instance.journal = newJournal(now);
  if (status !== 'active' && !instance.journal?.answers.some(({ kind }) => kind === 'message'))
    instance.journal = undefined;
  const { journal, processKey: rootKey } = instance;
  if (!journal) return;
  const given = start < 0 ? answerIn(instance.state, command, now) : undefined;
  if (given && given.processKey !== rootKey) noteAnswer(journal, given.answer);
  const called = records.slice(Math.max(start, 0)).filter(({ process }) => process.key !== rootKey);
  noteRecords(journal, called, now, locate);
}
