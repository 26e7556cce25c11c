import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { SignJWT } from 'jose';

const PATIENCE_MS = 4_000;
const SHUN_MS = 500;
const GIVE_UP_MS = 90_000;
const agent = new Agent({ keepAlive: true });

/** What a request named is gone, which only a failover's loss can excuse. */
export class NotFound extends Error {}

export function tokenFor(secret, role, subject = role) {
  return new SignJWT({ roles: [role], locations: ['ABCD'] })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(subject)
    .setAudience('assessment-queue')
    .setExpirationTime('1d')
    .sign(new TextEncoder().encode(secret));
}

function post(url, token, body, timeout) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: 'POST', headers, agent, timeout }, (response) =>
      resolve(json(response)),
    );
    sent
      .on('timeout', () => sent.destroy())
      .on('error', reject)
      .end(body);
  });
}

/** A careful client: it repeats a request, on the next node, until it is answered or refused. */
export function createApi(nodes, surprises) {
  const shunnedUntil = new Map();
  const unanswered = new Map(nodes.map((node) => [node, 0]));
  let turn = 0;

  /** The less busy of the next two, so that a frozen node does not swallow the whole load. */
  function nextNode() {
    const answering = nodes.filter((node) => !(shunnedUntil.get(node) > Date.now()));
    const choice = answering.length > 0 ? answering : nodes;
    const [first, second] = [turn++, turn].map((place) => choice[place % choice.length]);
    return unanswered.get(second) < unanswered.get(first) ? second : first;
  }

  const api = {
    repeats: 0,
    /** Returns the operation's one field, or undefined if it was refused with one of `mayRefuseWith`. */
    async ask(token, query, variables, ...mayRefuseWith) {
      let patienceMs = PATIENCE_MS;
      const body = JSON.stringify({ query, variables });
      for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; api.repeats++) {
        const node = nextNode();
        unanswered.set(node, unanswered.get(node) + 1);
        const answer = await post(node.url, token, body, patienceMs).catch(() => undefined);
        unanswered.set(node, unanswered.get(node) - 1);
        if (answer && !answer.errors) return Object.values(answer.data)[0];
        const { message, extensions } = answer?.errors[0] ?? {
          extensions: { code: 'UNAVAILABLE' },
        };
        if (mayRefuseWith.includes(extensions.code)) return undefined;
        if (extensions.code === 'NOT_FOUND') throw new NotFound(message);
        if (extensions.code !== 'UNAVAILABLE')
          surprises.push(`${node.name} answered ${extensions.code}: ${message}`);
        if (!answer) shunnedUntil.set(node, Date.now() + SHUN_MS);
        // On a slow machine, repeats would otherwise crowd out the answers.
        patienceMs += PATIENCE_MS;
        await delay(200);
      }
      throw new Error(`No node answered within ${GIVE_UP_MS / 1000} s: ${query}`);
    },
  };
  return api;
}
