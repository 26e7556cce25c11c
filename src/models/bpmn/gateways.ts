import { evaluateCondition } from './evaluate.js';
import { Failure } from './failure.js';
import type { Flow, FlowNode } from './model.js';
import type { Run } from './run.js';
import type { Scope } from './scope.js';

/** Chooses which of an exclusive or inclusive gateway's outgoing flows to take. */
export function chooseFlows(
  scope: Scope,
  exclusive: boolean,
  defaultFlowId: string | undefined,
): Flow[] {
  const { outgoing } = scope.element;
  const isTakeable = ({ id, condition }: Flow): boolean =>
    id !== defaultFlowId && (!condition || evaluateCondition(condition, scope));
  if (exclusive) {
    // Zeebe tries the flows in the reverse of their order in the file, whatever its documentation says.
    const flow = outgoing.findLast(isTakeable);
    if (flow) return [flow];
  } else {
    const flows = outgoing.filter(isTakeable);
    if (flows.length > 0) return flows;
  }
  if (defaultFlowId === undefined && outgoing.length > 0) {
    throw new Failure(
      'CONDITION_ERROR',
      'No condition is true, and the gateway has no default flow.',
    );
  }
  return outgoing.filter(({ id }) => id === defaultFlowId);
}

/** As in Zeebe, a fork's flows are taken last to first, which decides which branch writes a variable last. */
export function takeFlows(run: Run, container: Scope, flows: Flow[]): void {
  for (let index = flows.length - 1; index >= 0; index--) {
    const flow = flows[index];
    if (flow) takeFlow(run, container, flow);
  }
  if (!container.arrivals?.size) return;
  for (const flow of flows) {
    if (container.arrivals.has(flow) && canOpen(run, container, flow.target)) {
      join(run, container, flow.target);
    }
  }
}

function takeFlow(run: Run, container: Scope, flow: Flow): void {
  const { target } = flow;
  const { kind } = target.behaviour;
  if (flow.source.outgoing.length > 1)
    run.record({ kind: 'flow', process: container.process.ref, id: flow.id });
  if (target.incoming.length < 2 || (kind !== 'parallel' && kind !== 'inclusive')) {
    run.spawn(container, target, 'activate');
    return;
  }
  const arrivals = (container.arrivals ??= new Map<Flow, number>());
  arrivals.set(flow, (arrivals.get(flow) ?? 0) + 1);
  run.joining.add(container);
  run.charge(target.incoming.length / 10);
  if (target.incoming.every((incoming) => arrivals.has(incoming))) join(run, container, target);
}

/**
 * Once every token waits, opens the inclusive gateways that no more tokens can reach. A join that
 * can never open is an incident, where Zeebe would wait silently for ever.
 */
export function openReadyJoins(run: Run): void {
  for (const container of run.joining) {
    const gateways = [
      ...new Set([...(container.arrivals?.keys() ?? [])].map(({ target }) => target)),
    ];
    const ready = gateways.find((gateway) => canOpen(run, container, gateway));
    if (ready) {
      join(run, container, ready);
    } else if (!container.children?.length && !container.hasIncident) {
      const message = 'The gateway waits for a token that can no longer arrive.';
      run.raise(container, 'UNKNOWN', message, {
        elementId: gateways[0]?.id ?? container.element.id,
      });
    }
  }
}

function join(run: Run, container: Scope, gateway: FlowNode): void {
  const { arrivals } = container;
  for (const flow of gateway.incoming) {
    const count = arrivals?.get(flow) ?? 0;
    if (count > 1) arrivals?.set(flow, count - 1);
    else arrivals?.delete(flow);
  }
  if (!arrivals?.size) run.joining.delete(container);
  run.spawn(container, gateway, 'activate');
}

/** An inclusive join waits for every token that can reach one of its empty incoming flows. */
function canOpen(run: Run, container: Scope, gateway: FlowNode): boolean {
  if (gateway.behaviour.kind !== 'inclusive') return false;
  const arrived = [...(container.arrivals?.keys() ?? [])];
  const beforeEmpty = upstream(gateway, (flow) => !container.arrivals?.has(flow));
  const tokens = [
    ...(container.children ?? []).map(({ element }) => element),
    ...arrived.map(({ target }) => target),
  ];
  run.charge(beforeEmpty.size + tokens.length);
  return !tokens.some((element) => beforeEmpty.has(element));
}

/** The elements that lead to some of a gateway's incoming flows without passing through it. */
function upstream(gateway: FlowNode, wanted: (flow: Flow) => boolean): Set<FlowNode> {
  const found = new Set([gateway]);
  for (const element of found) {
    for (const flow of element.incoming)
      if (element !== gateway || wanted(flow)) found.add(flow.source);
    if (element.host) found.add(element.host);
  }
  found.delete(gateway);
  return found;
}
