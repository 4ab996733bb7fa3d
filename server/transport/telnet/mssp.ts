// MSSP: what the server says about itself to the crawlers that list MUDs.
import type { HostApi } from '../../host/contract/peer.ts';
import { OPTION } from './codes.ts';
import { type Bytes, encodeSubnegotiation } from './encode.ts';

export function serverStatus({ playerCount, startedAt }: HostApi): Bytes {
  const variables = {
    NAME: 'Rushlight',
    PLAYERS: playerCount,
    // Despite its name, this is the time of starting.
    UPTIME: Math.floor(startedAt / 1000),
    CODEBASE: 'Rushlight',
    FAMILY: 'Custom',
    CHARSET: 'UTF-8',
    ANSI: 1,
    'UTF-8': 1,
    GMCP: 1,
    MCCP: 1,
  };
  const pairs = Object.entries(variables).map(([name, value]) => `\x01${name}\x02${value}`);
  return encodeSubnegotiation(OPTION.mssp, pairs.join(''));
}
