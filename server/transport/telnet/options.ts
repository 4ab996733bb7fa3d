// Which options are agreed. This is RFC 1143's method, less the states for turning an option off, which we never ask.
import { DO, DONT, OPTION, type Verb, WILL, WONT } from './codes.ts';
import { encodeNegotiation } from './encode.ts';
import type { Output } from './output.ts';

/** How each option is asked for: DO for the client's side, WILL for ours. No option is used on both. */
const REQUESTS: ReadonlyMap<number, Verb> = new Map([
  [OPTION.terminalType, DO],
  [OPTION.windowSize, DO],
  [OPTION.endOfRecord, WILL],
  [OPTION.charset, WILL],
  [OPTION.gmcp, WILL],
  [OPTION.mssp, WILL],
  [OPTION.mccp2, WILL],
]);

/** It is asked for alone, since none of its bytes is printable. A client that answers is offered the rest. */
const PROBE = OPTION.terminalType;

type Stand = 'asked' | 'on' | 'off';

export class Options {
  readonly #output: Output;
  /** Absent until the client has negotiated anything. */
  #stands: Map<number, Stand> | undefined;

  constructor(output: Output) {
    this.#output = output;
    this.#send(DO, PROBE);
  }

  get speaksTelnet(): boolean {
    return this.#stands !== undefined;
  }

  isOn(option: number): boolean {
    return this.#stands?.get(option) === 'on';
  }

  /** Answers a negotiation, and returns whether it settled or changed one of our options. */
  receive(verb: Verb, option: number): boolean {
    const isYes = verb === DO || verb === WILL;
    const [yes, no]: [Verb, Verb] = verb === DO || verb === DONT ? [WILL, WONT] : [DO, DONT];
    const stand = REQUESTS.get(option) === yes ? this.#stands?.get(option) : undefined;

    if (stand === undefined) {
      if (isYes) this.#send(no, option);
      return false;
    }
    // An acknowledgement is never acknowledged, or two polite parties would go on for ever.
    if (stand === (isYes ? 'on' : 'off')) return false;
    if (stand !== 'asked') this.#send(isYes ? yes : no, option);
    // Compression cannot be started twice, so that a client cannot make us build one zlib stream after another.
    if (option === OPTION.mccp2 && stand === 'on') this.#stands?.delete(option);
    else this.#stands?.set(option, isYes ? 'on' : 'off');
    return true;
  }

  /** Does nothing after the first time. */
  offerTheRest(): void {
    if (this.#stands) return;
    this.#stands = new Map();
    for (const [option, verb] of REQUESTS) {
      this.#stands.set(option, 'asked');
      if (option !== PROBE) this.#send(verb, option);
    }
  }

  #send(verb: Verb, option: number): void {
    this.#output.add(encodeNegotiation(verb, option));
  }
}
