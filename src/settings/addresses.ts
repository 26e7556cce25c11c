import { once } from 'node:events';
import { BlockList, isIP, type AddressInfo, type Server } from 'node:net';
import { codeOf, messageOf, UsageError } from '../errors/errors.js';

export function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return host === 'localhost' || loopback.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');
}

/** Where a program on this machine reaches a service that listens on this host and port. */
export function addressOf(host: string, port: number): string {
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return `http://${isIP(reachable) === 6 ? `[${reachable}]` : reachable}:${port}`;
}

/** Returns the port that it got. `setting` is the variable that asked for `port`. */
export async function listenOn(
  server: Server,
  host: string,
  port: number,
  setting: string,
): Promise<number> {
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    throw new UsageError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} on ${host} is taken. Stop what is using it, or set another ${setting}.`
        : `Cannot listen on HOST ${host} and ${setting} ${port}: ${messageOf(error)}.`,
    );
  }
  return (server.address() as AddressInfo).port;
}
