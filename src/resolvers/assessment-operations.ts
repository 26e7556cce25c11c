import type { FilterQuery } from '@mikro-orm/core';
import { Arg, Args, Authorized, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { cancelMatching, retryMatching } from '../applications/act-on-matches.js';
import { cancelAssessment } from '../applications/actions/cancel-assessment.js';
import { retryAssessment } from '../applications/actions/retry-assessment.js';
import { assessmentById } from '../applications/reads/lookups.js';
import { findPage, type Page } from '../applications/reads/pages.js';
import {
  matchingAssessments,
  ofOthersApplications,
  ofVisibleApplications,
  type AssessmentCriteria,
} from '../applications/reads/visible.js';
import { isMinistry } from '../auth/access.js';
import { CASEWORKERS, STAFF } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import { readProblemCauses, type ProblemCause } from '../cluster/read-problem-causes.js';
import { StudentAssessment } from '../entities/student-assessment.js';
import { Refusal } from '../errors/errors.js';
import {
  AssessmentConnection,
  AssessmentFilter,
  AssessmentType,
  ProblemCauseType,
  ProblemReportConnection,
} from '../schema/assessment.js';
import { PageArgs } from '../schema/connections.js';
import { ActionMutation, take, takerOf } from './action-mutation.js';
import { IdArg, NoteArg, parseOptionalId } from './arguments.js';
import { findApplication, load, type Context } from './context.js';

const AfreshArg = (): ReturnType<typeof Arg> =>
  Arg('afresh', () => Boolean, {
    defaultValue: false,
    description: 'End the workflow and start a new one, which runs the latest policy.',
  });

function asksForProblemDetails(filter: AssessmentFilter | null | undefined): boolean {
  return typeof (filter?.problemStep ?? filter?.problemContains) === 'string';
}

function criteriaOf(
  { caller }: Context,
  filter: AssessmentFilter | null = null,
): AssessmentCriteria {
  // A filter on a hidden field would give the field away.
  if (!isMinistry(caller) && asksForProblemDetails(filter)) {
    throw new Refusal('FORBIDDEN', "Only the ministry may filter on a problem's details.");
  }
  return {
    ...filter,
    applicationId: parseOptionalId('filter.applicationId', filter?.applicationId),
    offeringId: parseOptionalId('filter.offeringId', filter?.offeringId),
    batchId: parseOptionalId('filter.batchId', filter?.batchId),
  };
}

@Resolver()
export class AssessmentOperations {
  @Query(() => AssessmentType, {
    nullable: true,
    description: "Null if it is unknown or someone else's.",
  })
  async assessment(
    @Ctx() context: Context,
    @IdArg('id', 'The assessment.') id: number,
  ): Promise<StudentAssessment | null> {
    const assessment = await context.read.load(assessmentById, id);
    if (!assessment) return null;
    return (await findApplication(context, assessment.applicationId)) && assessment;
  }

  @Query(() => AssessmentConnection, {
    description: 'The assessments that the caller may see, newest first.',
  })
  assessments(
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => AssessmentFilter, { nullable: true, description: 'Which ones.' })
    filter?: AssessmentFilter | null,
  ): Promise<Page<StudentAssessment>> {
    const { em, caller } = context;
    const conditions: FilterQuery<StudentAssessment>[] = [
      ofVisibleApplications(em, caller, 'application'),
      asksForProblemDetails(filter) ? ofOthersApplications(em, caller) : {},
      ...matchingAssessments(em, criteriaOf(context, filter)),
    ];
    return findPage(em, StudentAssessment, conditions, page);
  }

  @Authorized(...STAFF)
  @Query(() => ProblemReportConnection, {
    description:
      'Staff: stuck assessments, and live applications whose current one was cancelled; oldest first.',
  })
  problems(
    @Ctx() context: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => AssessmentFilter, { nullable: true, description: 'Which ones.' })
    filter?: AssessmentFilter | null,
  ): Promise<Page<StudentAssessment>> {
    const criteria = { ...criteriaOf(context, filter), hasProblem: true };
    const conditions = [
      ...matchingAssessments(context.em, criteria),
      ofOthersApplications(context.em, context.caller),
    ];
    return findPage(context.em, StudentAssessment, conditions, page, {
      key: 'id',
      direction: 'asc',
    });
  }

  @Authorized(...STAFF)
  @Query(() => [ProblemCauseType], {
    description: 'Staff: the problems by cause, the commonest 100 first.',
  })
  problemCauses(@Ctx() context: Context): Promise<ProblemCause[]> {
    return context.readPage(() => readProblemCauses(context.database, context.caller));
  }

  @ActionMutation(retryAssessment, () => AssessmentType)
  async retryAssessment(
    @Ctx() context: Context,
    @IdArg('id', 'The assessment.') id: number,
    @AfreshArg() afresh: boolean,
    @NoteArg({ nullable: true }) cause: Cause,
  ): Promise<StudentAssessment> {
    await take(context, retryAssessment, { id, input: afresh ? 'afresh' : 'resume', cause });
    return load(context, assessmentById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => Int, {
    description: 'Ministry or officer: retry every match that has a problem. Returns how many.',
  })
  retryAssessments(
    @Ctx() context: Context,
    @Arg('filter', () => AssessmentFilter, { description: 'Which ones.' }) filter: AssessmentFilter,
    @AfreshArg() afresh: boolean,
    @NoteArg() cause: Cause,
  ): Promise<number> {
    const mode = afresh ? 'afresh' : 'resume';
    return retryMatching(context, takerOf(context, cause), criteriaOf(context, filter), mode);
  }

  @ActionMutation(cancelAssessment, () => AssessmentType)
  async cancelAssessment(
    @Ctx() context: Context,
    @IdArg('id', 'The assessment.') id: number,
    @NoteArg() cause: Cause,
  ): Promise<StudentAssessment> {
    await take(context, cancelAssessment, { id, cause });
    return load(context, assessmentById, id);
  }

  @Authorized(...CASEWORKERS)
  @Mutation(() => Int, {
    description: 'Ministry or officer: cancel every unfinished match. Returns how many.',
  })
  cancelAssessments(
    @Ctx() context: Context,
    @Arg('filter', () => AssessmentFilter, { description: 'Which ones; not empty.' })
    filter: AssessmentFilter,
    @NoteArg() cause: Cause,
  ): Promise<number> {
    return cancelMatching(context, takerOf(context, cause), criteriaOf(context, filter));
  }
}
