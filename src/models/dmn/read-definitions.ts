import { type DmnDefinitions, DmnModdle } from 'dmn-moddle';
import { Parser } from 'saxen';
import { ModelError } from './model-error.js';

/** Of BPMN files too. */
export const MAX_XML_DEPTH = 40;
const NAMESPACE = 'https://www.omg.org/spec/DMN/20191111/MODEL/';
const ONCE_ONLY =
  /^(?:\w+:)?(?:(decisionTable|literalExpression)|(text|variable|inputExpression|outputValues|defaultOutputEntry|requiredDecision))$/;

const moddle = new DmnModdle();

/**
 * Stops at the first damage. moddle would read on, scanning the file again for each fault, and of
 * an element that is given twice it would silently keep the last.
 */
function findDamage(xml: string, refuse: (cause: string) => never): void {
  const open: Set<string>[] = [];
  const at = (position: () => { line: number }, cause: string): never =>
    refuse(`line ${position().line + 1}: ${cause}`);
  new Parser({ proxy: true })
    .ns({ [NAMESPACE]: 'dmn' })
    .on('openTag', ({ name, attrs }, _decode, _selfClosing, position) => {
      if (open.length === 0 && !Object.values(attrs).includes(NAMESPACE)) {
        at(position, `the namespace must be ${NAMESPACE}`);
      }
      const [, logic, part] = ONCE_ONLY.exec(name) ?? [];
      const role = logic ? 'table or literal expression' : part;
      if (role && open.at(-1)?.has(role)) at(position, `a second ${role} in one element`);
      if (role) open.at(-1)?.add(role);
      if (open.push(new Set()) > MAX_XML_DEPTH) at(position, 'elements are nested too deeply');
    })
    .on('closeTag', () => open.pop())
    .on('warn', (error, position) => at(position, error.message))
    .on('error', (error, position) => at(position, error.message))
    .parse(xml);
}

export async function readDefinitions(file: string, text: string): Promise<DmnDefinitions> {
  const refuse = (message: string): never => {
    const cause = message.replace(/\s+/g, ' ').slice(0, 300);
    throw new ModelError(file, undefined, `not valid DMN 1.3: ${cause}`);
  };
  const xml = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  findDamage(xml, refuse);
  const { rootElement, warnings } = await moddle
    .fromXML(xml, { lax: false })
    .catch((error: Error) => refuse(error.message));
  // The text is decoded already, so the encoding that it declares no longer matters.
  const damage = warnings.find(({ message }) => !message.startsWith('unsupported document encod'));
  return damage ? refuse(damage.message) : rootElement;
}
