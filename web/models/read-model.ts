export interface Rule {
  id: string;
  /** One for each input column, and then one for each output column. */
  cells: string[];
  remark: string;
}

export interface Decision {
  id: string;
  name: string;
  table?: { hitPolicy: string; inputs: string[]; outputs: string[]; rules: Rule[] };
  /** For a decision that is one expression. */
  expression: string;
}

/** What people need to read of a BPMN or DMN file. The service is the judge of whether it is valid. */
export interface ModelOutline {
  processIds: string[];
  calledIds: string[];
  decisions: Decision[];
  nameOf: (id: string) => string;
}

const childrenOf = (parent: Element | undefined, tag: string): Element[] =>
  [...(parent?.children ?? [])].filter(({ localName }) => localName === tag);
const textOf = (element: Element | undefined): string =>
  childrenOf(element, 'text')[0]?.textContent.trim() ?? '';

export function readModel(xml: string): ModelOutline {
  const root = new DOMParser().parseFromString(xml, 'text/xml');
  const all = (tag: string): Element[] => [...root.getElementsByTagNameNS('*', tag)];
  const nameOf = (id: string): string => root.getElementById(id)?.getAttribute('name') || id;
  return {
    processIds: all('process').map(({ id }) => id),
    calledIds: all('calledElement').flatMap((call) => call.getAttribute('processId') ?? []),
    decisions: all('decision').map((decision) => ({
      id: decision.id,
      name: nameOf(decision.id),
      table: childrenOf(decision, 'decisionTable').map(readTable)[0],
      expression: textOf(childrenOf(decision, 'literalExpression')[0]),
    })),
    nameOf,
  };
}

function readTable(table: Element): Decision['table'] {
  const policy = [table.getAttribute('hitPolicy') ?? 'UNIQUE', table.getAttribute('aggregation')];
  return {
    hitPolicy: policy.filter(Boolean).join(' '),
    inputs: childrenOf(table, 'input').map(
      (input) => input.getAttribute('label') || textOf(childrenOf(input, 'inputExpression')[0]),
    ),
    outputs: childrenOf(table, 'output').map(
      (output) => output.getAttribute('label') || output.getAttribute('name') || 'Result',
    ),
    rules: childrenOf(table, 'rule').map((rule) => ({
      id: rule.id,
      cells: [...childrenOf(rule, 'inputEntry'), ...childrenOf(rule, 'outputEntry')].map(textOf),
      remark: childrenOf(rule, 'description')[0]?.textContent ?? '',
    })),
  };
}
