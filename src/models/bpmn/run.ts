import { storableMessage } from '../../errors/errors.js';
import { Budget } from '../feel/budget.js';
import type { Binding } from './bindings.js';
import { Overrun } from './failure.js';
import { MAX_MESSAGE_LENGTH, MAX_STATE_SIZE, MAX_TOKENS, MAX_WAITS } from './limits.js';
import type { Deployed, DeployedDecision, DeployedForm, FlowNode } from './model.js';
import type { IncidentWait, InstanceStatus, Signal, StepResult, Wait } from './protocol.js';
import type { DefinitionRef, Place, Recording, StepRecord } from './records.js';
import { Scope, type Variables } from './scope.js';
import { scopeSize, sizeOf, variableSize } from './size.js';
import { restoreScopes, storeScopes } from './snapshot.js';
import { STATE_FORMAT, type InstanceState, type Phase, type Streak } from './state.js';
import { extendStreak } from './streak.js';

/** What a step needs from its caller. An error that these functions throw is not caught by the step. */
export interface StepContext {
  now: number;
  /**
   * After this many units of work the step throws AllowanceUsed, and the caller runs it again with no
   * allowance.
   */
  allowance?: number | undefined;
  /**
   * Set for assessments' instances. In those, text used as a number fails, and `unpack-variables` is
   * built in.
   */
  isOwn?: boolean;
  recording?: Recording;
  /** How many signals in a row have led to this step. */
  signalChain?: number;
  /** With no binding, these find the latest version. */
  findProcess(id: string, binding?: Binding): Deployed | undefined;
  findDecision(id: string, binding?: Binding): DeployedDecision | undefined;
  findForm(id: string, binding?: Binding): DeployedForm | undefined;
  processByKey(key: number): Deployed;
}

type WaitPlace = Pick<Wait, 'id' | 'elementId' | 'scopeId' | 'processScopeId' | 'process'>;

const ELEMENT_COST = 50;
const CHARACTERS_PER_UNIT = 64;

/** One step of one instance: its scopes, the tokens that can move, and what has changed. */
export class Run {
  readonly root: Scope;
  /** The scopes that were active before the step. */
  readonly restored: Scope[];
  /** The tokens that can move, oldest first, so that parallel branches take turns as they do in Zeebe. */
  readonly agenda: Scope[] = [];
  /** The scopes in which a token waits at a joining gateway. */
  readonly joining = new Set<Scope>();
  readonly signals: Signal[] = [];
  status: InstanceStatus = 'active';
  private readonly budget: Budget;
  private readonly opened = new Set<Wait>();
  private readonly closed: Wait[] = [];
  private readonly records: StepRecord[] = [];
  private called: DefinitionRef[];
  private streak: Streak | undefined;
  private isLoopingWithoutPause = false;
  private nextId: number;
  private size: number;
  private tokens: number;
  private waits = 0;
  private owed = 0;

  constructor(
    readonly context: StepContext,
    state: InstanceState,
    processByKey: (key: number) => Deployed,
  ) {
    this.budget = new Budget(undefined, context.allowance, context.isOwn);
    this.streak = state.streak;
    this.restored = restoreScopes(state.scopes, processByKey, context.now, this.budget);
    const [root] = this.restored;
    if (!root) throw new Error('The stored instance has no root scope.');
    this.root = root;
    this.called = state.called;
    this.nextId = state.nextId;
    this.size = state.size;
    this.tokens = this.restored.length;
    for (const scope of this.restored) {
      this.waits += scope.waits?.length ?? 0;
      if (scope.arrivals) this.joining.add(scope);
    }
  }

  spawn(
    parent: Scope,
    element: FlowNode,
    phase: Phase | undefined,
    process = parent.process,
    index?: number,
  ): Scope {
    const scope = new Scope(parent, element, process, parent.now, this.budget);
    scope.index = index;
    this.tokens++;
    if (phase) this.schedule(scope, phase);
    if (this.context.recording && element.behaviour.kind !== 'process') {
      this.records.push(this.placeOf('element', scope));
    }
    return scope;
  }

  schedule(scope: Scope, phase: Phase): void {
    scope.phase = phase;
    this.agenda.push(scope);
  }

  /** Ends a scope and everything inside it. */
  remove(scope: Scope): void {
    const siblings = scope.parent?.children;
    siblings?.splice(siblings.indexOf(scope), 1);
    this.end(scope);
  }

  empty(scope: Scope): void {
    if (scope.children) for (const child of scope.children) this.end(child);
    scope.children = undefined;
    if (scope.arrivals) this.joining.delete(scope);
    scope.arrivals = undefined;
  }

  record(record: StepRecord): void {
    if (this.context.recording) this.records.push(record);
  }

  recordValues(kind: 'inputs' | 'wrote', scope: Scope, variables: Variables): void {
    if (this.context.recording !== 'values') return;
    this.records.push({ ...this.placeOf(kind, scope), variables: Object.fromEntries(variables) });
  }

  /** The fields that every record of an element has. */
  placeOf<Kind extends StepRecord['kind']>(kind: Kind, scope: Scope): Place & { kind: Kind } {
    const place = { kind, process: scope.process.ref, id: scope.element.id };
    if (this.context.recording !== 'values') return place;
    const loop: number[] = [];
    for (let around: Scope | undefined = scope; around; around = around.parent) {
      if (around.index !== undefined) loop.unshift(around.index);
    }
    return { ...place, loop };
  }

  recordCall(ref: DefinitionRef): void {
    this.called = [...this.called.filter(({ key }) => key !== ref.key), ref];
  }

  /** The fields that every new wait has. */
  place(scope: Scope, elementId: string): WaitPlace {
    return {
      scopeId: this.idOf(scope),
      processScopeId: this.idOf(scope.processScope),
      id: this.nextId++,
      elementId,
      process: scope.process.ref,
    };
  }

  open(scope: Scope, wait: Wait): void {
    if (this.waits >= MAX_WAITS) {
      throw new Overrun(`The instance waits for more than ${MAX_WAITS} jobs, timers and messages.`);
    }
    this.reserve(sizeOf(wait));
    this.add(scope, wait);
  }

  /** Opens a wait without checking the limits, as for an incident or the successor of a wait just closed. */
  add(scope: Scope, wait: Wait): void {
    (scope.waits ??= []).push(wait);
    this.opened.add(wait);
    this.waits++;
  }

  raise(
    scope: Scope,
    errorType: string,
    message: string,
    about: Partial<Pick<IncidentWait, 'jobId' | 'elementId'>> = {},
  ): void {
    const place = this.place(scope, scope.element.id);
    message = storableMessage(message, MAX_MESSAGE_LENGTH);
    const incident: IncidentWait = { kind: 'incident', errorType, message, ...place, ...about };
    this.size += sizeOf(incident);
    this.add(scope, incident);
  }

  close(scope: Scope, wait: Wait): void {
    scope.waits = scope.waits?.filter((other) => other !== wait);
    this.noteClosed(wait);
  }

  closeAll(scope: Scope): void {
    if (scope.waits) for (const wait of scope.waits) this.noteClosed(wait);
    scope.waits = undefined;
  }

  /** Counts data towards the size limit before it is written. Throws an Overrun if it would not fit. */
  reserve(size: number): void {
    this.owed += size / CHARACTERS_PER_UNIT;
    if (!this.fits(size)) {
      throw new Overrun(`The instance would have more than ${MAX_STATE_SIZE / 1e6} MB of data.`);
    }
    this.size += size;
  }

  reserveVariables(variables: Variables): void {
    let size = 0;
    for (const [name, value] of variables) {
      if ((size += variableSize(name, value)) > MAX_STATE_SIZE) break;
    }
    this.reserve(size);
  }

  /** Counts work that cannot stop half-way. It is taken from the budget before the next token moves. */
  charge(units: number): void {
    this.owed += units;
  }

  /** Notes that a wait has had its answer, to find loops that no single step reveals. */
  noteAnswer(scope: Scope, wait: Exclude<Wait, IncidentWait>): void {
    const streak = extendStreak(this.streak, scope, wait, this.nextId);
    this.isLoopingWithoutPause = streak === 'too long';
    this.streak = streak === 'too long' ? undefined : streak;
  }

  /** Charges for a token's next move. Throws an Overrun if the instance loops or has too many tokens. */
  admit(scope: Scope): void {
    const { inputs, outputs, outgoing, boundaries } = scope.element;
    if (this.isLoopingWithoutPause) {
      throw new Overrun(
        'The instance went on too many times without resting for a second. Does the model loop for ever?',
      );
    }
    if (this.tokens + outgoing.length > MAX_TOKENS) {
      throw new Overrun(`The instance has more than ${MAX_TOKENS} active elements.`);
    }
    const parts = inputs.length + outputs.length + outgoing.length + boundaries.length;
    if (!this.pay(scope.phase === 'activate' ? ELEMENT_COST + parts : 1)) {
      throw new Overrun(
        'The instance did too much work without waiting. Does the model loop for ever?',
      );
    }
  }

  /** Whether the step may go on after an incident. */
  hasRoom(): boolean {
    return this.pay(1) && this.waits < MAX_WAITS && this.fits(0);
  }

  result(): StepResult<InstanceState> {
    const { status, called, size, closed, signals } = this;
    const scopes = storeScopes(this.root, (scope) => this.idOf(scope));
    const state: InstanceState = {
      format: STATE_FORMAT,
      status,
      nextId: this.nextId,
      size,
      called,
      scopes,
    };
    if (this.streak) state.streak = this.streak;
    return { state, status, opened: [...this.opened], closed, signals, records: this.records };
  }

  /** `this.size` ignores data that was freed, so the state is measured again when it reaches the limit. */
  private fits(size: number): boolean {
    if (this.size + size <= MAX_STATE_SIZE) return true;
    this.size = scopeSize(this.root);
    this.owed += this.size / CHARACTERS_PER_UNIT;
    return this.size + size <= MAX_STATE_SIZE;
  }

  private pay(units: number): boolean {
    const due = units + Math.floor(this.owed);
    this.owed = 0;
    const affordable = due <= this.budget.remaining;
    if (affordable) this.budget.spend(due);
    return affordable;
  }

  private idOf(scope: Scope): number {
    return (scope.id ??= this.nextId++);
  }

  private end(scope: Scope): void {
    scope.ended = true;
    this.tokens--;
    this.closeAll(scope);
    this.empty(scope);
  }

  private noteClosed(wait: Wait): void {
    this.waits--;
    if (!this.opened.delete(wait)) this.closed.push(wait);
  }
}
