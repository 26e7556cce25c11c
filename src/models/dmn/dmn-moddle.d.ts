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
    output?: (DmnElement & { outputValues?: DmnText; defaultOutputEntry?: DmnText })[];
    rule?: (DmnElement & { inputEntry?: DmnText[]; outputEntry?: DmnText[] })[];
  }

  export interface DmnDecision extends DmnElement {
    variable?: { name?: string; typeRef?: string };
    decisionLogic?: DmnElement;
    informationRequirement?: { requiredDecision?: { href?: string } }[];
    knowledgeRequirement?: DmnElement[];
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
