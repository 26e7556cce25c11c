import { checked, constantText, feel, isFeel, textOrFeel } from './load-expression.js';
import { loadJob } from './load-job.js';
import type { Behaviour, Expression, TimerTrigger, Trigger } from './model.js';
import { firstFiring } from './schedules.js';
import { tagOf, type XmlNode } from './xml-node.js';

const TIMERS = [
  ['date', 'timeDate'],
  ['duration', 'timeDuration'],
  ['cycle', 'timeCycle'],
] as const;

/** `startsHandler` is set in an event sub-process, whose start event catches as a boundary event does. */
export function loadEvent(
  node: XmlNode,
  definition: XmlNode | undefined,
  jobTypes: Set<string>,
  startsHandler: boolean,
): Behaviour {
  const place = shortName(node);
  if (place === 'Start') {
    // A start form is for whoever starts the process, and plays no part in the run.
    node
      .extension('zeebe:FormDefinition')
      ?.ignore('formId', 'formKey', 'externalReference', 'bindingType', 'versionTag');
    const interrupting = node.flag('isInterrupting', true);
    if (!startsHandler || !definition) return { kind: 'start' };
    return { kind: 'start', trigger: loadTrigger(node, definition, interrupting), interrupting };
  }
  if (!definition) {
    if (place === 'End' || place === 'IntermediateThrow') return { kind: 'pass' };
    return node.refuse(`${tagOf(node.type)} has no event definition`);
  }
  switch (`${shortName(definition)} ${place}`) {
    case 'Link IntermediateThrow':
    case 'Link IntermediateCatch':
      return { kind: 'pass' };
    case 'Terminate End':
      return { kind: 'terminate' };
    case 'Message End':
    case 'Message IntermediateThrow':
      definition.ignore('messageRef');
      return loadJob(node, jobTypes);
    case 'Error End':
      return { kind: 'throw-error', code: loadThrownCode(definition, 'error') };
    case 'Escalation End':
    case 'Escalation IntermediateThrow':
      return { kind: 'throw-escalation', code: loadThrownCode(definition, 'escalation') };
    case 'Signal End':
    case 'Signal IntermediateThrow':
      return { kind: 'throw-signal', name: loadSignalName(definition) };
    case 'Message IntermediateCatch':
    case 'Signal IntermediateCatch':
    case 'Timer IntermediateCatch':
      return { kind: 'catch', trigger: loadTrigger(node, definition, true) };
  }
  if (place !== 'Boundary') return refuseDefinition(node, definition);
  const interrupting = node.flag('cancelActivity', true);
  return { kind: 'boundary', trigger: loadTrigger(node, definition, interrupting), interrupting };
}

/** `Message` for a message event definition, and `Start` for a start event. */
export function shortName({ type }: XmlNode): string {
  return type.replace(/^bpmn:|Event(Definition)?$/g, '');
}

export function refuseDefinition(node: XmlNode, definition: XmlNode): never {
  return node.refuse(`${tagOf(definition.type)} is not supported on ${tagOf(node.type)}`);
}

/** The name of the message or the signal that starts a process. */
export function loadStartName(definition: XmlNode, kind: 'message' | 'signal'): string {
  const named = referredTo(definition, kind);
  // A start event has no instance to correlate with, so its message's key plays no part.
  named.extension('zeebe:Subscription')?.ignore('correlationKey');
  return constantText(named, named.required('name'), `the name of a start ${kind}`);
}

function loadTrigger(node: XmlNode, definition: XmlNode, interrupting: boolean): Trigger {
  const kind = shortName(definition).toLowerCase();
  if (kind === 'message') return loadMessage(definition);
  if (kind === 'timer') return loadTimer(definition, !interrupting);
  if (kind === 'signal') return { kind, name: loadSignalName(definition) };
  if (kind !== 'error' && kind !== 'escalation') return refuseDefinition(node, definition);
  if (kind === 'error' && !interrupting) {
    node.refuse(`an error ${shortName(node).toLowerCase()} event must be interrupting`);
  }
  const code = definition.part(`${kind}Ref`)?.text(`${kind}Code`);
  if (code && isFeel(code)) node.refuse(`the code of a caught ${kind} cannot be an expression`);
  return { kind, code };
}

function referredTo(definition: XmlNode, kind: string): XmlNode {
  return definition.part(`${kind}Ref`) ?? definition.refuse(`the event names no ${kind}`);
}

function loadThrownCode(definition: XmlNode, kind: 'error' | 'escalation'): Expression {
  const code = referredTo(definition, kind).required(`${kind}Code`);
  return textOrFeel(definition, code, `the ${kind} code`);
}

function loadSignalName(definition: XmlNode): Expression {
  return textOrFeel(
    definition,
    referredTo(definition, 'signal').required('name'),
    'the signal name',
  );
}

export function loadMessage(node: XmlNode): Trigger {
  const message = node.part('messageRef') ?? node.refuse('the element names no message');
  const key = message.requiredExtension('zeebe:Subscription').required('correlationKey');
  return {
    kind: 'message',
    name: textOrFeel(node, message.required('name'), 'the message name'),
    correlationKey: feel(node, key, 'the correlation key'),
  };
}

export function loadTimer(definition: XmlNode, mayRepeat: boolean): TimerTrigger {
  const [trigger, second] = TIMERS.flatMap(([timer, property]): TimerTrigger[] => {
    const source = definition.part(property)?.text('body')?.trim();
    if (source === undefined) return [];
    if (timer === 'cycle' && !mayRepeat) {
      definition.refuse(
        'only a non-interrupting timer, or one that starts a process, can have a cycle',
      );
    }
    if (!isFeel(source)) checked(definition, 'the timer', () => firstFiring(timer, source, 0));
    return [{ kind: 'timer', timer, value: textOrFeel(definition, source, 'the timer') }];
  });
  if (!trigger || second) definition.refuse('a timer needs exactly one date, duration or cycle');
  return trigger;
}
