import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { policyOfOffering } from '../applications/reads/lookups.js';
import { isMinistry } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import { idOfNumber } from '../entities/application-number.js';
import type { ModelVersion } from '../models/runs/journal.js';
import type { StepTaken } from '../models/runs/steps-taken.js';
import {
  changedInputs,
  changedRules,
  differencesBetween,
  inputsAsSeen,
} from '../policies/explanations/differences.js';
import type {
  DecisionOutcome,
  Explanation,
  PathInModel,
} from '../policies/explanations/explanation.js';
import { loadedInputsOf, type RecordedRun } from '../policies/explanations/recorded-run.js';
import { otherSources, summarize, type AnsweredRun } from '../policies/explanations/summary.js';
import { ToldFacts, type ReplacedAnswer } from '../policies/explanations/told-facts.js';
import { testCaseOf } from '../policies/test-case.js';
import {
  ChangesType,
  DecisionOutcomeType,
  ExplanationType,
  ModelPathType,
  OutsideAnswerType,
  ReplacedAnswerType,
  StepTakenType,
} from '../schema/explanation.js';
import { DefinitionType } from '../schema/policy.js';
import { JsonObjectScalar, Moment } from '../schema/scalars.js';
import { FactType } from '../schema/student.js';
import type { JsonObject } from '../values/json.js';
import { findApplication, type Context } from './context.js';
import { explainLastChange, outsideAnswersOf } from './explain.js';
import { listOfFacts } from './student-fields.js';
import { forMinistry, Viewer } from './viewer.js';

/**
 * A sign-in sees only what it submitted, so the earlier awards of the student's other sign-ins are left out.
 */
async function withVisibleAwards(context: Context, run: RecordedRun): Promise<RecordedRun> {
  const loaded = loadedInputsOf(run);
  const visible = await Promise.all(
    loaded.earlierAwards.map(({ number }) => findApplication(context, idOfNumber(number) ?? 0)),
  );
  const earlierAwards = loaded.earlierAwards.filter((_, index) => visible[index]);
  return { ...run, loadedInputs: { ...loaded, earlierAwards } };
}

async function withAnswers(context: Context, explanation: Explanation): Promise<AnsweredRun> {
  return { run: explanation.run, answers: (await outsideAnswersOf(context, explanation)) ?? [] };
}

/** Only the student and staff reach these fields. A run's steps may reveal facts, so only staff see those. */
@Resolver(() => ExplanationType)
export class ExplanationFields {
  @FieldResolver(() => JsonObjectScalar, {
    description: "The variables that the policy started with. A student's lack `facts`.",
  })
  async inputs(
    @Root() { run }: Explanation,
    @Viewer() viewer: Actor,
    @Ctx() context: Context,
  ): Promise<JsonObject> {
    return inputsAsSeen(await withVisibleAwards(context, run), isMinistry(viewer));
  }

  @FieldResolver(() => [FactType], {
    nullable: true,
    description: 'Ministry: each fact that the policy was given, and where it came from.',
  })
  facts(@Root() { run }: Explanation, @Viewer() viewer: Actor): FactType[] | null {
    const { facts, factScopes } = loadedInputsOf(run);
    const scopes = new Map(Object.entries(factScopes ?? {}));
    return forMinistry(
      viewer,
      listOfFacts(facts, (name) => scopes.get(name), run.inputs.offering.programYear),
    );
  }

  @FieldResolver(() => JsonObjectScalar, { description: 'What the policy ended with.' })
  result(@Root() { run }: Explanation): JsonObject {
    return run.result;
  }

  @FieldResolver(() => [String], {
    description:
      'What changed since the assessment before and why, and what was used beside the answers, in plain words for the student.',
  })
  async summary(@Root() explanation: Explanation, @Ctx() context: Context): Promise<string[]> {
    const [earlier, policy] = await Promise.all([
      explanation.findEarlier(),
      context.read.load(policyOfOffering, explanation.run.inputs.offering.id),
    ]);
    const [now, before] = await Promise.all([
      withAnswers(context, explanation),
      earlier && withAnswers(context, earlier),
    ]);
    return summarize(now, before, policy);
  }

  @FieldResolver(() => [ReplacedAnswerType], {
    description: 'The answers that a fact replaced or limited, as the `factsSchema` marks them.',
  })
  async replacedAnswers(
    @Root() { run }: Explanation,
    @Ctx() { read }: Context,
  ): Promise<ReplacedAnswer[]> {
    const policy = await read.load(policyOfOffering, run.inputs.offering.id);
    return new ToldFacts(policy ?? {}).replacedAnswers(run);
  }

  @FieldResolver(() => [String], {
    description:
      'The sentences of `summary` that say whose further information was used, for showing beside the answers.',
  })
  async otherSources(@Root() explanation: Explanation, @Ctx() context: Context): Promise<string[]> {
    const policy = await context.read.load(policyOfOffering, explanation.run.inputs.offering.id);
    return otherSources(await withAnswers(context, explanation), new ToldFacts(policy ?? {}));
  }

  @FieldResolver(() => Moment, { description: 'When the assessment was Completed.' })
  completedOn(@Root() { run }: Explanation): Date {
    return run.completedOn;
  }

  @FieldResolver(() => ExplanationType, {
    nullable: true,
    description:
      'If it left the result as it was, the explanation of the assessment that first gave that result.',
  })
  lastChange(
    @Root() explanation: Explanation,
    @Ctx() context: Context,
  ): Promise<Explanation | undefined> {
    return explainLastChange(context, explanation);
  }

  @FieldResolver(() => ChangesType, {
    nullable: true,
    description: 'Null for the first Completed assessment.',
  })
  async changes(
    @Root() explanation: Explanation,
    @Viewer() viewer: Actor,
    @Ctx() context: Context,
  ): Promise<ChangesType | undefined> {
    const earlier = await explanation.findEarlier();
    return (
      earlier && {
        sinceSequence: earlier.run.sequence,
        inputs: changedInputs(
          await withVisibleAwards(context, earlier.run),
          await withVisibleAwards(context, explanation.run),
          isMinistry(viewer),
        ),
        rules: forMinistry(viewer, changedRules(earlier, explanation)) ?? undefined,
        amounts: differencesBetween(earlier.run.result, explanation.run.result),
      }
    );
  }

  @FieldResolver(() => [DefinitionType], {
    nullable: true,
    description: 'Ministry: each process and decision that ran.',
  })
  models(
    @Root() explanation: Explanation,
    @Viewer() viewer: Actor,
  ): ModelVersion[] | null | undefined {
    return forMinistry(viewer, explanation.models);
  }

  @FieldResolver(() => [OutsideAnswerType], {
    nullable: true,
    description: 'Ministry: what workers, people and messages gave it.',
  })
  async outsideAnswers(
    @Root() explanation: Explanation,
    @Ctx() context: Context,
    @Viewer() viewer: Actor,
  ): Promise<OutsideAnswerType[] | undefined> {
    if (!isMinistry(viewer)) return undefined;
    const answers = await outsideAnswersOf(context, explanation);
    return answers?.map((answer) => ({ ...answer, at: new Date(answer.at) }));
  }

  @FieldResolver(() => [ModelPathType], {
    nullable: true,
    description: 'Ministry: the path taken, for each process.',
  })
  path(
    @Root() explanation: Explanation,
    @Viewer() viewer: Actor,
  ): PathInModel[] | null | undefined {
    return forMinistry(viewer, explanation.path);
  }

  @FieldResolver(() => [DecisionOutcomeType], {
    nullable: true,
    description: 'Ministry: each decision that was evaluated, in order.',
  })
  decisions(
    @Root() explanation: Explanation,
    @Viewer() viewer: Actor,
  ): Promise<DecisionOutcome[] | undefined> | null {
    return isMinistry(viewer) ? explanation.decisions() : null;
  }

  @FieldResolver(() => [StepTakenType], {
    nullable: true,
    description:
      'Ministry: each element with its values, from a replay that ended in the same result by the same path.',
  })
  steps(
    @Root() explanation: Explanation,
    @Viewer() viewer: Actor,
  ): Promise<StepTaken[] | undefined> | null {
    return isMinistry(viewer) ? explanation.steps() : null;
  }

  @FieldResolver(() => [String], {
    nullable: true,
    description: 'Ministry: what is not known, and why. Empty if the explanation is whole.',
  })
  gaps(@Root() explanation: Explanation, @Viewer() viewer: Actor): Promise<string[]> | null {
    return isMinistry(viewer) ? explanation.gaps() : null;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description:
      'Ministry: the run as one line of a case file for `policy test`. Null if too little was kept to repeat it.',
  })
  testCase(
    @Root() { run }: Explanation,
    @Ctx() context: Context,
    @Viewer() viewer: Actor,
  ): Promise<string | undefined> | null {
    return isMinistry(viewer) ? testCaseOf(context.engine.library, run) : null;
  }
}
