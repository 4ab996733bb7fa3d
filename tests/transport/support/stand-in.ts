// Real listeners in front of a stand-in for the host, so that a test sees exactly what crosses the seam.
import pino from 'pino';
import { expect, onTestFinished } from 'vitest';
import { type Limits, resolveLimits } from '../../../server/host/contract/limits.ts';
import type { HostApi, HostConnection, Input, Peer, Preferences } from '../../../server/host/contract/peer.ts';
import type { News, Reply } from '../../../server/protocol/messages.ts';
import type { State } from '../../../server/protocol/state.ts';
import { listenTelnet } from '../../../server/transport/telnet/listener.ts';
import { listenWeb, type WebOptions } from '../../../server/transport/web/listener.ts';
import { scratchFolder } from '../../support/files.ts';

export const reply = (text: string, more: Partial<Reply> = {}): Reply => ({
  type: 'reply',
  seq: 0,
  ok: true,
  kind: 'story',
  text,
  prompt: '> ',
  secret: false,
  state: null,
  ...more,
});

export const news = (text: string, more: Partial<News> = {}): News => ({ type: 'event', kind: 'news', text, ...more });

export const GREETING = news('Hello.\n', { kind: 'notice', prompt: 'Name: ' });

export class StandInConnection implements HostConnection {
  preferences: Preferences = {};
  playerName: string | undefined;
  state: State | null = null;
  inputs: Input[] = [];
  hangUps = 0;
  /** How many inputs it takes before asking for no more. */
  room = Number.POSITIVE_INFINITY;
  peer: Peer;

  constructor(peer: Peer) {
    this.peer = peer;
  }

  get texts() {
    return this.inputs.map((input) => (input.type === 'line' ? input.text : `<${input.type}>`));
  }

  submit(input: Input) {
    return this.inputs.push(input) < this.room;
  }

  currentState() {
    return this.peer.wantsState ? this.state : null;
  }

  lastEventSent = 0;

  received() {}

  hungUp() {
    this.hangUps++;
  }
}

export async function standIn({ limits = {}, ...options }: { limits?: Partial<Limits> } & Partial<WebOptions> = {}) {
  const lines: StandInConnection[] = [];
  const logged: string[] = [];
  const store = { isHealthy: true };
  const host: HostApi = {
    limits: resolveLimits(limits),
    startedAt: 1_700_000_000_500,
    playerCount: 3,
    door: { name: 'Rushlight', guests: true },
    endpoints: [],
    worlds: () => [{ id: 'yard', title: 'Yard', blurb: '', format: 'native', rooms: 2, players: 0 }],
    whyWorldsHidden: () => undefined,
    isHealthy: () => store.isHealthy,
    connect(peer) {
      const line = new StandInConnection(peer);
      lines.push(line);
      setImmediate(() => peer.deliver([GREETING]));
      return line;
    },
  };
  const clientFolder = scratchFolder({ 'index.html': '<title>Client</title>' });
  const log = pino({ level: 'trace' }, { write: (line) => logged.push(line) });
  const all = { host: '127.0.0.1', port: 0, log, clientFolder, allowedOrigins: [], ...options };
  const telnet = await listenTelnet(host, all);
  onTestFinished(() => telnet.close());
  const web = await listenWeb(host, all);
  onTestFinished(() => web.close());
  // These run last to first, so peers are closed before listeners, as the host does it.
  onTestFinished(() => {
    for (const { peer } of lines) peer.close('shutdown');
  });
  return { telnet, web, lines, logged, store, host, options: all };
}

export const until = (condition: () => unknown) => expect.poll(condition, { interval: 2 }).toBeTruthy();

export const YARD: State = {
  world: 'yard',
  title: 'The Yard',
  status: 'playing',
  score: 5,
  strength: { now: 2, most: 3 },
  inventory: [{ name: 'lamp', label: 'lamp (lit)' }],
  room: {
    id: 'yard',
    number: 1,
    name: 'Yard',
    exits: [{ name: 'North-East', to: 2 }, { name: 'down' }, { name: 'nest' }],
    items: [{ name: 'pump', fixed: true }],
    characters: [{ name: 'rat' }],
    players: [],
    sleepers: [],
  },
};
