import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type AuthCheckerFn } from 'type-graphql';
import type { Role } from '../auth/caller.js';
import { Refusal } from '../errors/errors.js';
import { ApplicationAmounts, AssessmentAmounts, OfferingAmounts } from './amounts.js';
import { AppealResolver } from './appeals.js';
import { ApplicationFields } from './application-fields.js';
import { ApplicationOperations } from './application-operations.js';
import {
  AssessmentEventFields,
  AssessmentFields,
  ProblemReportFields,
} from './assessment-fields.js';
import { AssessmentOperations } from './assessment-operations.js';
import { BatchItemFields, BatchResolver } from './batches.js';
import { ClusterOperations } from './cluster.js';
import type { Context } from './context.js';
import { DeliveryResolver } from './delivery.js';
import { ExpiredMessageResolver } from './expired-messages.js';
import { ExplanationFields } from './explanations.js';
import { ImportResolver, WithdrawalsResolver } from './imports.js';
import { ErasureUpdates } from './erasure-updates.js';
import { NewsResolver } from './news.js';
import { NotificationResolver } from './notifications.js';
import {
  ApplicationFateFields,
  ChangeForecast,
  OfferingChangeResolver,
} from './offering-changes.js';
import { OfferingResolver } from './offerings.js';
import { answerFromOneMoment } from './one-moment.js';
import { OutsideWaitResolver } from './outside-waits.js';
import { ApplicantFields, PersonalDataResolver } from './personal-data.js';
import { PolicyOperations } from './policies.js';
import { PreviewItemFields, PreviewResolver } from './previews.js';
import { ProgramYearResolver } from './program-years.js';
import { AwardChangeLabels, AwardGroupLabels, YearLabels } from './report-labels.js';
import { ReportResolver } from './reports.js';
import { limitResponseSize, shareConnections } from './response-size.js';
import { StandingResolver } from './standings.js';
import { OverlapFields, StudentFields } from './student-fields.js';
import { StudentOperations } from './student-operations.js';
import {
  ApplicationUpdates,
  AssessmentUpdates,
  NotificationUpdates,
  TaskUpdates,
} from './subscriptions.js';
import { TaskResolver } from './tasks.js';
import { wrapFields } from './wrap-fields.js';

const requireRole: AuthCheckerFn<Context, Role> = ({ context }, roles) => {
  if (roles.some((role) => context.caller.roles.includes(role))) return true;
  throw new Refusal('FORBIDDEN', `This needs the role ${roles.join(' or ')}.`);
};

let built: GraphQLSchema | undefined;

/** The schema has no state, so it is built once and survives a restart of the node's parts. */
export function apiSchema(): GraphQLSchema {
  return (built ??= buildSchema());
}

function buildSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [
      ApplicationOperations,
      ApplicationFields,
      ApplicantFields,
      PersonalDataResolver,
      StudentOperations,
      StudentFields,
      OverlapFields,
      ProgramYearResolver,
      ReportResolver,
      AwardChangeLabels,
      AwardGroupLabels,
      YearLabels,
      ApplicationAmounts,
      AssessmentAmounts,
      OfferingAmounts,
      ChangeForecast,
      AssessmentOperations,
      AssessmentFields,
      AssessmentEventFields,
      ProblemReportFields,
      OfferingResolver,
      OfferingChangeResolver,
      ApplicationFateFields,
      AppealResolver,
      StandingResolver,
      BatchResolver,
      BatchItemFields,
      ImportResolver,
      WithdrawalsResolver,
      NotificationResolver,
      AssessmentUpdates,
      ApplicationUpdates,
      NotificationUpdates,
      PolicyOperations,
      PreviewResolver,
      PreviewItemFields,
      ExplanationFields,
      ClusterOperations,
      DeliveryResolver,
      NewsResolver,
      ErasureUpdates,
      TaskResolver,
      TaskUpdates,
      OutsideWaitResolver,
      ExpiredMessageResolver,
    ],
    authChecker: requireRole,
    // type-graphql insists on one, but every subscription here brings its own `subscribe`.
    pubSub: {} as never,
    validate: false,
    skipCheck: true,
  });
  for (const [root, description] of [
    [schema.getQueryType(), 'Reads. Money is a whole number of cents.'],
    [schema.getMutationType(), 'Changes. They record intent; schedulers and workers do the rest.'],
    [schema.getSubscriptionType(), 'Live updates, over graphql-ws.'],
  ] as const) {
    if (root) root.description = description;
  }
  // The size limit is outermost, so that a field that waits for memory does not occupy a connection.
  wrapFields<Context>(schema, [answerFromOneMoment, shareConnections, limitResponseSize]);
  return schema;
}
