import type { Wait } from './protocol.js';

export function describeWait(wait: Wait): string {
  const where = `"${wait.elementId}" of ${wait.process.id}`;
  switch (wait.kind) {
    case 'incident':
      return `an incident at ${where}: ${wait.message}`;
    case 'job':
      return `${where} waits for a "${wait.type}" job`;
    case 'task':
      return `${where} waits for a person`;
    case 'message':
      return `${where} waits for the message "${wait.name}" with the key "${wait.correlationKey}"`;
    case 'signal':
      return `${where} waits for the signal "${wait.name}"`;
    case 'timer':
      return `${where} waits for a timer`;
  }
}
