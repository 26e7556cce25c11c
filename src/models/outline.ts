import { Parser } from 'saxen';
import type { Reference } from './bpmn/model.js';
import { isForm } from './forms/load-form.js';

export interface Call {
  kind: Reference['kind'];
  id: string | null;
  prefix?: string;
  binding: Reference['binding'];
}

/** What a BPMN or DMN file needs from outside itself. */
export interface Outline {
  /**
   * The processes, decisions and forms that the file names. If an expression works out an id, the id is
   * null, and `prefix` is its start where that is fixed text.
   */
  calls: Call[];
  /** The version tag of each process or decision, by its id. A form's tag is under the empty id. */
  versionTags: Map<string, string>;
  /** Every word in its expressions, and so every variable that they name. */
  words: Set<string>;
}

const PROSE = new Set(['documentation', 'description', 'textAnnotation', 'annotationEntry']);

/** Reads the file without compiling it, so this also works for a model that only Camunda can run. */
export function outlineOf(xml: string): Outline {
  const outline: Outline = { calls: [], versionTags: new Map(), words: new Set() };
  if (isForm({ xml })) {
    const { versionTag } = JSON.parse(xml.trimStart()) as { versionTag?: unknown };
    if (typeof versionTag === 'string') outline.versionTags.set('', versionTag);
    return outline;
  }
  let definedId = '';
  const open: string[] = [];
  const addWords = (expression: string): void => {
    for (const word of expression.match(/\w+/g) ?? []) outline.words.add(word);
  };
  const addText = (text: string): void => {
    if (!open.some((name) => PROSE.has(name))) addWords(text);
  };
  const addCall = (kind: Call['kind'], attribute: (name: string) => string): void => {
    const id = attribute(`${kind}Id`);
    const [, constant = null] = /^=\s*"([^"\\]*)"$/.exec(id) ?? [];
    const [, prefix] = /^=\s*"([^"\\]*)"(?:\s*\+\s*[\w.]+)+$/.exec(id) ?? [];
    const type = attribute('bindingType');
    let binding: Call['binding'] = type === 'deployment' ? type : 'latest';
    if (type === 'versionTag') binding = { versionTag: attribute('versionTag') };
    outline.calls.push({ kind, id: id.startsWith('=') ? constant : id, prefix, binding });
  };
  const decoded = (text: string, decode: unknown): string =>
    (decode as (text: string) => string)(text).trim();

  new Parser({ proxy: true })
    .on('openTag', ({ name, attrs }, decode) => {
      const localName = name.slice(name.indexOf(':') + 1);
      open.push(localName);
      const attribute = (key: string): string => decoded(attrs[key] ?? '', decode);
      if (localName === 'process' || localName === 'decision') definedId = attribute('id');
      if (localName === 'versionTag') outline.versionTags.set(definedId, attribute('value'));
      if (localName === 'calledElement') addCall('process', attribute);
      if (localName === 'calledDecision') addCall('decision', attribute);
      // A start form is never shown by the service.
      const isTaskForm = localName === 'formDefinition' && !open.includes('startEvent');
      if (isTaskForm && attrs.formId) addCall('form', attribute);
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

/** What a file says about versions: its tags, and the calls that are not bound to the latest. */
export type Bindings = Pick<Outline, 'calls' | 'versionTags'>;

export function bindingsIn(xml: string): Bindings {
  // Most files have neither, and need not be read again.
  if (!/versionTag|deployment/.test(xml)) return { calls: [], versionTags: new Map() };
  const { calls, versionTags } = outlineOf(xml);
  return { calls: calls.filter(({ binding }) => binding !== 'latest'), versionTags };
}

export function versionTagOf(
  { versionTags }: Bindings,
  { kind, id }: { kind: Call['kind']; id: string },
): string | null {
  return versionTags.get(kind === 'form' ? '' : id) || null;
}
