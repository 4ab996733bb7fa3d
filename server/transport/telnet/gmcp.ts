// GMCP: keeps a client's picture of the game up to date, sending only what it subscribes to and what has changed.
import { z } from 'zod';
import type { Farewell, HostConnection } from '../../host/contract/peer.ts';
import type { News, Reply } from '../../protocol/messages.ts';
import type { State } from '../../protocol/state.ts';
import { firstWord } from '../../world/text.ts';
import { parseJson } from '../json.ts';
import { OPTION } from './codes.ts';
import { encodeSubnegotiation } from './encode.ts';
import { inventoryItems, roomInfo, roomItems, vitals } from './gmcp-bodies.ts';
import type { Output } from './output.ts';

/** The messages that can be subscribed to. */
const PACKAGES = ['Room.Info', 'Char.Name', 'Char.Vitals', 'Char.Items.List', 'Comm.Channel.Text'] as const;

type Package = (typeof PACKAGES)[number];

const VIEWS: readonly (readonly [Package, (state: State) => object])[] = [
  ['Room.Info', roomInfo],
  ['Char.Vitals', vitals],
  ['Char.Items.List', inventoryItems],
  ['Char.Items.List', roomItems],
];

const moduleList = z.array(z.string());

export class Gmcp {
  readonly #output: Output;
  readonly #connection: HostConnection;
  /** A client that has named no modules is sent them all. */
  #wanted: ReadonlySet<Package> | undefined;
  #sentName: string | undefined;
  /** The JSON last sent for each of VIEWS. */
  #sentViews: string[] = [];

  constructor(output: Output, connection: HostConnection) {
    this.#output = output;
    this.#connection = connection;
    this.#update(connection.currentState());
  }

  /** Anything unknown or malformed is passed over. */
  hear(payload: Buffer): void {
    const [name, body] = firstWord(payload.toString());
    const request = name.toLowerCase();
    if (request === 'core.ping') this.#send('Core.Ping');
    else if (request === 'char.items.inv') this.#answerWith(inventoryItems);
    else if (request === 'char.items.room') this.#answerWith(roomItems);
    else if (/^core\.supports\.(?:set|add|remove)$/.test(request)) this.#subscribe(request, body);
  }

  show(messages: readonly (Reply | News)[]): void {
    for (const { chat, text, state } of messages) {
      this.#update(state);
      if (chat && this.#wants('Comm.Channel.Text')) {
        const body = { channel: chat.channel, talker: chat.speaker, text: text.trimEnd() };
        this.#send('Comm.Channel.Text', JSON.stringify(body));
      }
    }
  }

  sayGoodbye(farewell: Farewell): void {
    this.#send('Core.Goodbye', JSON.stringify(farewell));
  }

  #subscribe(request: string, body: string): void {
    const entries = moduleList.safeParse(parseJson(body)).data;
    if (!entries) return;
    const wanted = new Set(request.endsWith('set') ? [] : (this.#wanted ?? PACKAGES));
    for (const entry of entries) {
      const module = `${firstWord(entry)[0].toLowerCase()}.`;
      for (const name of PACKAGES.filter((name) => `${name.toLowerCase()}.`.startsWith(module))) {
        if (request.endsWith('remove')) wanted.delete(name);
        else wanted.add(name);
      }
    }
    this.#wanted = wanted;
    this.#update(this.#connection.currentState());
  }

  #answerWith(view: (state: State) => object): void {
    const state = this.#connection.currentState();
    if (state) this.#send('Char.Items.List', JSON.stringify(view(state)));
  }

  #update(state: State | null | undefined): void {
    const name = this.#connection.playerName;
    if (name !== undefined && name !== this.#sentName && this.#wants('Char.Name')) {
      this.#sentName = name;
      this.#send('Char.Name', JSON.stringify({ name, fullname: name }));
    }
    if (state === null) this.#sentViews = [];
    if (!state) return;
    for (const [index, [gmcpPackage, view]] of VIEWS.entries()) {
      const json = this.#wants(gmcpPackage) ? JSON.stringify(view(state)) : '';
      if (json !== '' && json !== this.#sentViews[index]) this.#send(gmcpPackage, json);
      this.#sentViews[index] = json;
    }
  }

  #wants(gmcpPackage: Package): boolean {
    return this.#wanted?.has(gmcpPackage) ?? true;
  }

  #send(name: string, json?: string): void {
    this.#output.add(encodeSubnegotiation(OPTION.gmcp, json === undefined ? name : `${name} ${json}`));
  }
}
