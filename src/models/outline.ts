import { Parser } from 'saxen';
import { isForm } from './forms/load-form.js';
import type { ModelVersion } from './runs/journal.js';

/** What a BPMN or DMN file needs from outside itself. */
export interface Outline {
  /** The processes, decisions and forms that it names. An id is null where an expression works it out, and may then have a known start. */
  calls: { kind: ModelVersion['kind']; id: string | null; prefix?: string }[];
  /** Every word in its expressions, and so every variable that they name. */
  words: Set<string>;
}

const PROSE = new Set(['documentation', 'description', 'textAnnotation', 'annotationEntry']);

/** Reads the text alone, so it works for a model that only Camunda can run. */
export function outlineOf(xml: string): Outline {
  const outline: Outline = { calls: [], words: new Set() };
  if (isForm({ xml })) return outline;
  const open: string[] = [];
  const addWords = (expression: string): void => {
    for (const word of expression.match(/\w+/g) ?? []) outline.words.add(word);
  };
  const addText = (text: string): void => {
    if (!open.some((name) => PROSE.has(name))) addWords(text);
  };
  const addCall = (kind: ModelVersion['kind'], id: string): void => {
    const [, constant = null] = /^=\s*"([^"\\]*)"$/.exec(id) ?? [];
    const [, prefix] = /^=\s*"([^"\\]*)"(?:\s*\+\s*[\w.]+)+$/.exec(id) ?? [];
    outline.calls.push({ kind, id: id.startsWith('=') ? constant : id, prefix });
  };
  const decoded = (text: string, decode: unknown): string =>
    (decode as (text: string) => string)(text).trim();

  new Parser({ proxy: true })
    .on('openTag', ({ name, attrs }, decode) => {
      const localName = name.slice(name.indexOf(':') + 1);
      open.push(localName);
      if (localName === 'calledElement') addCall('process', decoded(attrs.processId ?? '', decode));
      if (localName === 'calledDecision')
        addCall('decision', decoded(attrs.decisionId ?? '', decode));
      if (localName === 'formDefinition' && attrs.formId)
        addCall('form', decoded(attrs.formId, decode));
      for (const value of Object.values(attrs).map((each) => decoded(each, decode))) {
        if (value.startsWith('=')) addWords(value);
      }
    })
    .on('closeTag', () => open.pop())
    .on('text', (text, decode) => addText(decoded(text, decode)))
    .on('cdata', addText)
    .parse(xml);
  return outline;
}
