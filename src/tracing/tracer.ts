/** A span's attributes. Only the service's own names, ids and counts go here, never personal data. */
export type Attributes = Record<string, string | number>;

export interface OperationSpan {
  /** The W3C header that continues the trace. It is undefined if the sampler left the trace out. */
  readonly traceparent: string | undefined;
  /** The name is given at the end, because it is not known when the operation begins. */
  end(name: string, attributes: Attributes, failure?: string): void;
}

/** One item of a batch of work, such as an assessment, with the trace that was stored for it. */
export interface Traced {
  traceparent: string;
  attributes: Attributes;
}

export interface Work {
  name: string;
  /** A `client` calls another service. */
  kind: 'internal' | 'client';
  /** How many items the work covers, traced or not. */
  size: number;
  traced: Traced[];
  /** This and `endedAt` are readings of `performance.now()`, and the present by default. */
  startedAt?: number;
}

export interface WorkSpans {
  /** The W3C header of the first span, which stands for the whole. */
  readonly traceparent: string | undefined;
  /** `failure` is a fixed word, since an error's message may quote a student's answers. */
  end(failure?: string, endedAt?: number): void;
}

/** A node has a tracer only while tracing is switched on. */
export interface Tracer {
  /** Continues the caller's trace, or begins one if `traceparent` is not a valid header. */
  startOperation(traceparent: unknown): OperationSpan;
  /**
   * Starts a span in each of the traces, so that each shows its whole story. The first of these
   * spans is linked with all the others, in both directions.
   */
  startWork(work: Work): WorkSpans;
  /** Sends the spans that have not been sent yet. */
  stop(): Promise<void>;
}
