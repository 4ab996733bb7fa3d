// The addresses that the server prints and invites with.
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Addresses } from '../host/core/context.ts';

/** Bridges and tunnels that friends on the same network cannot reach. */
const VIRTUAL_INTERFACE = /^(?:docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|vEthernet)/i;

export const isEveryInterface = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** This machine's addresses on its networks, the likeliest first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, entries]) => entries ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address);
}

export function addressesAt(host: string, webPort: number, telnetPort: number, isTls: boolean): Addresses {
  return {
    web: `${isTls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${webPort}`,
    telnet: isTls ? `openssl s_client -quiet -connect ${host}:${telnetPort}` : `telnet ${host} ${telnetPort}`,
  };
}
