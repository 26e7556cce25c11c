import { assertObjectType, defaultFieldResolver, type GraphQLSchema } from 'graphql';
import { isMinistry } from '../applications/access.js';
import { readRecorder } from '../applications/personal-data/record-reads.js';
import type { Caller } from '../auth/caller.js';
import { AnswerKind } from '../entities/answer-read.js';
import type { Context } from './context.js';

/** Every field that gives away what a student answered. Each belongs to an application or is part of one. */
const WATCHED: Record<string, Record<string, AnswerKind>> = {
  Application: { data: AnswerKind.ANSWERS, facts: AnswerKind.FACTS, history: AnswerKind.HISTORY },
  Assessment: { data: AnswerKind.ANSWERS, explanation: AnswerKind.EXPLANATION },
  Appeal: { data: AnswerKind.APPEAL, reason: AnswerKind.APPEAL },
  Task: { variables: AnswerKind.TASK, answer: AnswerKind.TASK },
  PreviewItem: {
    explanationBefore: AnswerKind.EXPLANATION,
    explanationAfter: AnswerKind.EXPLANATION,
  },
};

/** Holds back each of those values until its reading is recorded. If that fails, so does the field. */
export function watchReads(schema: GraphQLSchema): void {
  const record = readRecorder();
  for (const [type, kinds] of Object.entries(WATCHED)) {
    const fields = assertObjectType(schema.getType(type)).getFields();
    for (const [name, kind] of Object.entries(kinds)) {
      const field = fields[name];
      if (!field) throw new Error(`There is no field ${type}.${name} to watch.`);
      const resolve = field.resolve ?? defaultFieldResolver;
      field.resolve = (
        row: { id: number; applicationId?: number },
        args,
        context: Context,
        info,
      ) => {
        const found = resolve(row, args, context, info);
        const { caller, read } = context;
        if (!isWatched(caller, kind)) return found;
        const entry = { applicationId: row.applicationId ?? row.id, reader: caller.subject, kind };
        return Promise.resolve(found).then(async (value) => {
          if (value !== null && value !== undefined) await record(read, entry);
          return value;
        });
      };
    }
  }
}

/** Only the ministry's view of a history holds the student's own words, in the reasons for appeals. */
function isWatched(caller: Caller, kind: AnswerKind): boolean {
  if (kind === AnswerKind.HISTORY) return isMinistry(caller);
  return caller.roles.some((role) => role !== 'student');
}
