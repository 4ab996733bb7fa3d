// The addresses that the server prints and invites with.

import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { isIP, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Addresses } from '../host/core/context.ts';

/** An address that is set aside for documentation, so no machine has a route of its own to it. */
const BEYOND_THE_ROUTER = '192.0.2.1';

export const isEveryInterface = (host: string): boolean => host === '0.0.0.0' || host === '::';

export const isLoopbackHost = (host: string): boolean => /^(?:127\.|::1$|localhost$)/.test(host);

/** This machine's address on its default route. Connecting a UDP socket only asks the system, and sends nothing. */
export async function defaultRouteAddress(): Promise<string | undefined> {
  const socket = createSocket('udp4');
  try {
    socket.connect(9, BEYOND_THE_ROUTER);
    await once(socket, 'connect');
    return socket.address().address;
  } catch {
    // A network with no router has no default route.
    return undefined;
  } finally {
    socket.close();
  }
}

/** This machine's addresses on its networks, with the default route's first. An adapter's name says nothing certain. */
export function lanAddresses(onDefaultRoute: string | undefined, interfaces = networkInterfaces()): string[] {
  return Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address)
    .sort((a, b) => Number(b === onDefaultRoute) - Number(a === onDefaultRoute));
}

export function addressesAt(host: string, webPort: number, telnetPort: number, isTls: boolean): Addresses {
  const inUrl = isIPv6(host) ? `[${host}]` : host;
  // Without these flags, openssl goes on after a bad certificate, and takes a good one for any name.
  const verifying = `-verify_return_error -verify_${isIP(host) ? 'ip' : 'hostname'} ${host}`;
  return {
    web: `${isTls ? 'https' : 'http'}://${inUrl}:${webPort}`,
    telnet: isTls
      ? `openssl s_client -quiet ${verifying} -connect ${inUrl}:${telnetPort}`
      : `telnet ${host} ${telnetPort}`,
  };
}
