import express, { type Request, type RequestHandler } from 'express';
import { z } from 'zod';
import { invalid } from '../errors/errors.js';
import type { OpenCall } from './open-call.js';

const MAX_KEY = 2n ** 63n - 1n;
const DIGITS = /^\d{1,19}$/;

export function isKey(text: string): boolean {
  return DIGITS.test(text) && BigInt(text) <= MAX_KEY;
}

/** Clients send null for what they leave out. */
export function orElse<Value>(type: z.ZodType<Value>, fallback: Value): z.ZodType<Value> {
  return type.nullish().transform((value) => value ?? fallback);
}

export const text = orElse(z.string(), '');
export const names = orElse(z.array(z.string()), []);
/** `variables`, `milliseconds` and `key` give text, as gRPC does for variables and 64-bit numbers. */
export const variables = z
  .unknown()
  .optional()
  .transform((given) => JSON.stringify(given ?? {}));
export const milliseconds = orElse(z.number(), 0).transform((ms) => String(Math.trunc(ms)));
export const key = orElse(z.union([z.string(), z.int()]), '0')
  .transform(String)
  .refine(isKey, 'must be a key, in digits');

export function parseBody<Body>(type: z.ZodType<Body>, body: unknown): Body {
  const parsed = type.safeParse(body ?? {});
  if (!parsed.success) throw invalid(z.prettifyError(parsed.error));
  return parsed.data;
}

export function keyedRouter(): express.Router {
  return express
    .Router()
    .param('key', (_request, _response, next, given: string) =>
      next(isKey(given) ? undefined : invalid('A key is made of digits.')),
    );
}

interface RestCall {
  request: Request;
  /** The key in the path, if it has one. */
  key: string;
  call: OpenCall;
}

/** Replies with what `answer` gives, or with 204 if that is nothing. */
export function answering(answer: (given: RestCall) => unknown): RequestHandler {
  return async (request, response) => {
    const reply = await (response.locals.call as OpenCall).during((call) =>
      answer({ request, key: String(request.params.key), call }),
    );
    if (reply === undefined) response.status(204).end();
    else response.json(reply);
  };
}

export function withBody<Shape extends z.ZodRawShape>(
  shape: Shape,
  answer: (body: z.output<z.ZodObject<Shape>>, given: RestCall) => unknown,
): RequestHandler {
  const type = z.object(shape);
  return answering((given) => answer(parseBody(type, given.request.body), given));
}
