import { createRequire } from 'node:module';
import {
  diag,
  DiagLogLevel,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  type Context,
  type Span,
} from '@opentelemetry/api';
import { parseTraceParent } from '@opentelemetry/core';
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
  type Resource,
} from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';
import type { Log } from '../logging/log.js';
import type { TraceProtocol } from '../settings/settings.js';
import type { Tracer } from './tracer.js';

const { name: PRODUCT, version: VERSION } = createRequire(import.meta.url)(
  '../../package.json',
) as { name: string; version: string };

const EXPORTERS = {
  'http/protobuf': () => import('@opentelemetry/exporter-trace-otlp-proto'),
  'http/json': () => import('@opentelemetry/exporter-trace-otlp-http'),
  grpc: () => import('@opentelemetry/exporter-trace-otlp-grpc'),
};
const KINDS = { internal: SpanKind.INTERNAL, client: SpanKind.CLIENT };
const CLOCK_TOLERANCE_MS = 5;
/** The specification ignores case in these variables' values, but the SDK accepts only lower case. */
const CHOICES = [
  'OTEL_TRACES_SAMPLER',
  'OTEL_EXPORTER_OTLP_COMPRESSION',
  'OTEL_EXPORTER_OTLP_TRACES_COMPRESSION',
];

/**
 * The SDK reads the OTEL_* variables itself. Spans are given their parents by hand, because the
 * SDK's implicit context would slow every promise, and batches mix the work of many traces anyway.
 */
export async function startTracer(
  protocol: TraceProtocol,
  node: string,
  log: Log,
): Promise<Tracer> {
  sendComplaintsTo(log);
  for (const name of CHOICES) {
    const choice = process.env[name];
    if (choice) process.env[name] = choice.trim().toLowerCase();
  }
  const { OTLPTraceExporter } = await EXPORTERS[protocol]();
  const provider = new BasicTracerProvider({
    resource: resourceOf(node),
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
  });
  const tracer = provider.getTracer(PRODUCT, VERSION);
  const timeOf = wallClock();

  function end(span: Span, failure: string | undefined, endedAt?: number): void {
    if (failure) span.setAttribute('error.type', failure).setStatus({ code: SpanStatusCode.ERROR });
    span.end(timeOf(endedAt));
  }

  return {
    startOperation(traceparent) {
      const options = { kind: SpanKind.SERVER, startTime: timeOf() };
      const span = tracer.startSpan('operation', options, under(traceparent));
      return {
        traceparent: headerOf(span),
        end: (name, attributes, failure) =>
          end(span.updateName(name).setAttributes(attributes), failure),
      };
    },
    startWork({ name, kind, size, traced, startedAt }) {
      const startTime = timeOf(startedAt);
      const spans = traced
        .map(({ traceparent, attributes }) =>
          tracer
            .startSpan(name, { kind: KINDS[kind], startTime, attributes }, under(traceparent))
            .setAttribute('assessment_queue.batch_size', size),
        )
        .filter((span) => span.isRecording());
      const [first, ...others] = spans;
      for (const other of others) {
        first!.addLink({ context: other.spanContext() });
        other.addLink({ context: first!.spanContext() });
      }
      return {
        traceparent: first && headerOf(first),
        end: (failure, endedAt = performance.now()) =>
          spans.forEach((span) => end(span, failure, endedAt)),
      };
    },
    stop: () => provider.shutdown(),
  };
}

/** The OTEL_* variables are merged last, so they override the service's own attributes. */
function resourceOf(node: string): Resource {
  const own = { 'service.name': PRODUCT, 'service.version': VERSION, 'service.instance.id': node };
  return defaultResource()
    .merge(resourceFromAttributes(own))
    .merge(detectResources({ detectors: [envDetector] }));
}

function under(traceparent: unknown): Context {
  const parent = typeof traceparent === 'string' && parseTraceParent(traceparent);
  return parent ? trace.setSpanContext(ROOT_CONTEXT, { ...parent, isRemote: true }) : ROOT_CONTEXT;
}

function headerOf(span: Span): string | undefined {
  const { traceId, spanId } = span.spanContext();
  return span.isRecording() ? `00-${traceId}-${spanId}-01` : undefined;
}

/**
 * Turns a reading of `performance.now()` into a time of day. The SDK would round each span's start
 * to the millisecond, which puts steps that take less than that out of order.
 */
function wallClock(): (reading?: number) => number {
  let origin = performance.timeOrigin;
  return (reading = performance.now()) => {
    const drift = Date.now() - performance.now() - origin;
    if (Math.abs(drift) > CLOCK_TOLERANCE_MS) origin += drift;
    return origin + reading;
  };
}

/** Otherwise the SDK says nothing when it cannot reach the receiver, or drops spans. */
function sendComplaintsTo(log: Log): void {
  const complain = (complaint: string): void => log.warn({ complaint }, 'tracing failed');
  const ignore = (): void => undefined;
  diag.setLogger(
    { error: complain, warn: complain, info: ignore, debug: ignore, verbose: ignore },
    { logLevel: DiagLogLevel.WARN, suppressOverrideMessage: true },
  );
}
