// dmn-moddle ships no types. These cover what the loader reads.
declare module 'dmn-moddle' {
  export interface DmnElement {
    $type: string;
    id?: string;
    name?: string;
  }

  export interface DmnText extends DmnElement {
    text?: string;
    expressionLanguage?: string;
    importedValues?: DmnElement;
  }

  export interface DmnTable extends DmnElement {
    hitPolicy: string;
    aggregation?: string;
    input?: (DmnElement & { label?: string; inputExpression?: DmnText })[];
    output?: (DmnElement & {
      label?: string;
      outputValues?: DmnText;
      defaultOutputEntry?: DmnText;
    })[];
    rule?: (DmnElement & { inputEntry?: DmnText[]; outputEntry?: DmnText[] })[];
  }

  export interface DmnVariable {
    name?: string;
    typeRef?: string;
  }

  /** A context, list, relation, invocation or function. Each has only its own parts. */
  export interface DmnBox extends DmnElement {
    contextEntry?: (DmnElement & { variable?: DmnVariable; value?: DmnElement })[];
    elements?: DmnElement[];
    column?: DmnVariable[];
    row?: DmnBox[];
    calledFunction?: DmnText;
    binding?: { parameter?: DmnVariable; bindingFormula?: DmnElement }[];
    formalParameter?: DmnVariable[];
    body?: DmnElement;
    kind?: string;
  }

  /** A decision or a knowledge model. */
  export interface DmnDecision extends DmnElement {
    variable?: DmnVariable;
    decisionLogic?: DmnElement;
    encapsulatedLogic?: DmnBox;
    informationRequirement?: { requiredDecision?: { href?: string } }[];
    knowledgeRequirement?: { requiredKnowledge?: { href?: string } }[];
  }

  export interface DmnDefinitions extends DmnElement {
    expressionLanguage?: string;
    import?: DmnElement[];
    drgElement?: DmnDecision[];
  }

  export class DmnModdle {
    fromXML(
      xml: string,
      options: { lax: boolean },
    ): Promise<{ rootElement: DmnDefinitions; warnings: { message: string }[] }>;
  }
}
