import type { Request } from 'express';
import readRawBody, { type RawBodyError } from 'raw-body';
import { invalid } from '../errors/errors.js';
import { LIMITS } from '../input/limits.js';
import type { Allowance } from './allowance.js';
import type { Sent } from './http-operations.js';
import { measureJson, tooLarge } from './request-json.js';

const JSON_PARAMETERS = ['variables', 'extensions'];

/**
 * Reads no more than the node has room for. Unlike Express's parsers, it refuses a body that is too
 * large at once, instead of after the client has finished sending.
 */
export async function readBody(
  request: Request,
  limit: number,
  allowance: Allowance,
): Promise<Buffer> {
  const { socket } = request;
  const length = request.headers['content-length'];
  await allowance.receive(Number(length) <= limit ? Number(length) : 0);
  const makeRoom = (chunk: Buffer): void => {
    const room = allowance.receive(chunk.length);
    if (!room) return;
    request.pause();
    socket.setTimeout(0);
    void room.then(() => {
      if (!request.complete) socket.setTimeout(LIMITS.stalledMs);
      request.resume();
    });
  };
  const isArriving = !request.complete;
  if (isArriving) socket.setTimeout(LIMITS.stalledMs);
  if (length === undefined) request.on('data', makeRoom);
  try {
    return await readRawBody(request, { limit, length });
  } catch (error) {
    // Some clients read no answer until they have sent everything.
    request.resume();
    const isTooLarge = (error as RawBodyError).type === 'entity.too.large';
    throw isTooLarge ? tooLarge(limit) : invalid('The body was cut short.');
  } finally {
    request.off('data', makeRoom);
    if (isArriving) socket.setTimeout(0);
  }
}

/** Gives a GET's parameters the same checks as a body, and leaves out the empty ones. */
export async function readAddress({ url }: Request, allowance: Allowance): Promise<Sent> {
  const search = url.slice(url.indexOf('?') + 1);
  try {
    // URLSearchParams would put a placeholder for what it cannot decode.
    decodeURIComponent(search);
  } catch {
    throw invalid('The address is not percent-encoded UTF-8.');
  }
  await allowance.receive(search.length);
  const given = [...new URLSearchParams(search)].filter(([, value]) => value !== '');
  for (const [name, value] of given) {
    if (JSON_PARAMETERS.includes(name)) await allowance.receive(measureJson(Buffer.from(value)));
  }
  return { search: new URLSearchParams(given).toString() };
}
