import type { DmnDecision } from 'dmn-moddle';
import { Boxes } from './boxes.js';
import { type Cells, seeing } from './cells.js';
import { typeCheck } from './declared-types.js';
import type { Logic } from './evaluation.js';
import { BoxedFunction, withKnowledge } from './functions.js';

export interface Compiled {
  element: DmnDecision;
  logic: Logic;
}

/** The name under which other decisions see a decision's result. */
export function variableOf({ variable, id = '' }: DmnDecision): string {
  return variable?.name ?? id;
}

/** Compiles a file's decisions, each with the knowledge models that it calls. */
export async function compileLogic(elements: DmnDecision[], cells: Cells): Promise<Compiled[]> {
  const byReference = new Map(elements.map((each) => [`#${each.id}`, each]));
  const models = new Map<DmnDecision | undefined, [name: string, model: BoxedFunction]>();
  const byName = new Map<string, BoxedFunction>();
  for (const element of elements.filter(({ $type }) => $type === 'dmn:BusinessKnowledgeModel')) {
    const [name, model] = [element.name ?? '', new BoxedFunction(element.encapsulatedLogic)];
    if (!name || byName.has(name)) cells.refuse(element, 'a knowledge model needs its own name');
    models.set(element, [name, model]);
    byName.set(name, model);
  }
  const knowledgeOf = (element: DmnDecision): Map<string, BoxedFunction> =>
    new Map(
      element.knowledgeRequirement?.map(
        ({ requiredKnowledge: { href = '' } = {} }) =>
          models.get(byReference.get(href)) ??
          cells.refuse(element, `"${href}" is not a knowledge model in this file`),
      ),
    );
  const resultsSeenBy = ({ informationRequirement = [] }: DmnDecision): string[] =>
    informationRequirement
      .flatMap(({ requiredDecision }) => byReference.get(requiredDecision?.href ?? '') ?? [])
      .map(variableOf);

  const boxes = new Boxes(cells, byName);
  const compiled: Compiled[] = [];
  for (const element of elements) {
    const { id, encapsulatedLogic, decisionLogic, variable } = element;
    const [name, model] = models.get(element) ?? [];
    const knowledge = knowledgeOf(element);
    const description = model ? `knowledge model "${name}"` : `decision "${id}"`;
    const place = seeing({ description, id }, [...knowledge.keys(), ...resultsSeenBy(element)]);
    if (model && encapsulatedLogic) {
      model.body = withKnowledge(await boxes.body(encapsulatedLogic, place), knowledge);
    } else if (element.$type === 'dmn:Decision') {
      const logic = withKnowledge(await boxes.compile(decisionLogic, place), knowledge);
      const check = typeCheck('the result', variable?.typeRef);
      compiled.push({ element, logic: (env, evaluation) => check(logic(env, evaluation)) });
    }
  }
  return compiled;
}
