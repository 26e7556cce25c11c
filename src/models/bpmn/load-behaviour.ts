import { loadMessage } from './load-event.js';
import { feel, loadReference } from './load-expression.js';
import { loadHeaders, loadJob } from './load-job.js';
import { loadUserTask } from './load-user-task.js';
import type { Behaviour, FlowNode, LoopBehaviour } from './model.js';
import { tagOf, type XmlNode } from './xml-node.js';

const PASS: Behaviour = { kind: 'pass' };

/** Reads what an activity or a gateway does. Job types that are not expressions are added to `jobTypes`. */
export function loadBehaviour(node: XmlNode, jobTypes: Set<string>): Behaviour {
  switch (node.type) {
    case 'bpmn:Task':
    case 'bpmn:ManualTask':
      return PASS;
    case 'bpmn:SendTask':
    case 'bpmn:ServiceTask':
      node.ignore('messageRef');
      return loadJob(node, jobTypes);
    case 'bpmn:UserTask':
      return loadUserTask(node, loadHeaders(node));
    case 'bpmn:ReceiveTask':
      return { kind: 'catch', trigger: loadMessage(node) };
    case 'bpmn:ScriptTask': {
      const script = node.extension('zeebe:Script');
      if (!script) return loadJob(node, jobTypes);
      const expression = feel(script, script.required('expression'), 'the script');
      return { kind: 'script', expression, resultVariable: script.required('resultVariable') };
    }
    case 'bpmn:BusinessRuleTask': {
      const called = node.extension('zeebe:CalledDecision');
      if (!called) return loadJob(node, jobTypes);
      const decision = loadReference(called, 'decision');
      return { kind: 'decision', decision, resultVariable: called.required('resultVariable') };
    }
    case 'bpmn:CallActivity': {
      const called = node.requiredExtension('zeebe:CalledElement');
      return {
        kind: 'call',
        process: loadReference(called, 'process'),
        passesAll: called.flag('propagateAllParentVariables', true),
        returnsAll: called.flag('propagateAllChildVariables', true),
      };
    }
    case 'bpmn:ExclusiveGateway':
      return { kind: 'exclusive', defaultFlowId: node.referenceId('default') };
    case 'bpmn:InclusiveGateway':
      return { kind: 'inclusive', defaultFlowId: node.referenceId('default') };
    case 'bpmn:ParallelGateway':
      return { kind: 'parallel' };
    case 'bpmn:EventBasedGateway':
      return { kind: 'event-gateway' };
    default:
      return node.refuse(`${tagOf(node.type)} is not supported`);
  }
}

export function loadLoop(node: XmlNode, inner: FlowNode): LoopBehaviour {
  if (node.type !== 'bpmn:MultiInstanceLoopCharacteristics') {
    node.refuse(`${tagOf(node.type)} is not supported`);
  }
  const loop = node.requiredExtension('zeebe:LoopCharacteristics');
  const inputElement = loop.text('inputElement');
  const condition = node.part('completionCondition')?.text('body');
  let output: LoopBehaviour['output'];
  if (loop.text('outputCollection') ?? loop.text('outputElement')) {
    const source = loop.required('outputElement');
    // If the output element is only a name or a path, Zeebe gives each instance its own such variable.
    const name = /^\s*=\s*([\p{L}_][\p{L}\d_]*)[\p{L}\d_.]*\s*$/u.exec(source)?.[1];
    output = {
      collection: loop.required('outputCollection'),
      element: feel(loop, source, 'the output element'),
      local: name,
    };
  }
  return {
    kind: 'multi-instance',
    inner,
    sequential: node.flag('isSequential'),
    collection: feel(loop, loop.required('inputCollection'), 'the input collection'),
    inputElement,
    output,
    completionCondition: condition ? feel(node, condition, 'the completion condition') : undefined,
  };
}
