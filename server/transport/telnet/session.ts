// The telnet side of one conversation: it answers negotiation, and turns the host's messages into bytes.
import type { Farewell, HostApi, HostConnection, Input } from '../../host/contract/peer.ts';
import type { News, Reply } from '../../protocol/messages.ts';
import type { Bytes } from '../bytes.ts';
import { type Display, Screen, VISIBLE_PASSWORD } from '../presentation/screen.ts';
import { type Style, styleOf } from '../presentation/style.ts';
import { DO, DONT, END_OF_RECORD, GO_AHEAD, OPTION, type Verb } from './codes.ts';
import type { TelnetEvent } from './decoder.ts';
import { Echo } from './echo.ts';
import { encodeCommand, encodeSubnegotiation, encodeText } from './encode.ts';
import { Gmcp } from './gmcp.ts';
import { Options } from './options.ts';
import type { Output } from './output.ts';
import { Terminal } from './terminal.ts';

export class TelnetSession implements Display {
  readonly #host: HostApi;
  readonly #connection: HostConnection;
  readonly #output: Output;
  readonly #options: Options;
  readonly #echo: Echo;
  readonly #terminal = new Terminal();
  readonly #screen = new Screen(this);
  #gmcp: Gmcp | undefined;
  #isPromptUnmarked = false;
  #owesPrompt = false;

  constructor(host: HostApi, connection: HostConnection, output: Output) {
    this.#host = host;
    this.#connection = connection;
    this.#output = output;
    this.#options = new Options(output);
    this.#echo = new Echo(output);
  }

  get wantsState(): boolean {
    return this.#options.isOn(OPTION.gmcp);
  }

  get declaresScreenReader(): boolean {
    return this.#terminal.screenReader;
  }

  get canHideTyping(): boolean {
    return this.#echo.canHide;
  }

  get #style(): Style {
    return styleOf(this.#connection.preferences, this.#terminal);
  }

  /** Deals with an event, unless it is for the host, in which case it is returned. */
  hear(event: TelnetEvent): Input | undefined {
    switch (event.type) {
      case 'negotiation':
        this.#negotiate(event.verb, event.option);
        return undefined;
      case 'subnegotiation':
        if (event.option === OPTION.gmcp) this.#gmcp?.hear(event.payload);
        else this.#output.add(this.#terminal.hear(event.option, event.payload));
        return undefined;
      case 'overlong-subnegotiation': {
        const limit = this.#host.limits.maxSubnegotiationBytes;
        this.#notify(`Your client sent a telnet subnegotiation over the limit of ${limit} bytes. It was discarded.\n`);
        return undefined;
      }
      case 'unended-subnegotiation':
        this.#notify('Your client began a telnet subnegotiation and did not end it. What you typed since is lost.\n');
        return undefined;
      case 'interrupt':
      case 'are-you-there':
        this.#owesPrompt = true;
        return undefined;
      default:
        return event;
    }
  }

  /** Follows a run of `hear`, so that Ctrl-C, which is two events, brings one prompt. */
  finishHearing(): void {
    if (this.#owesPrompt) this.#screen.redrawPrompt(this.#style);
    this.#owesPrompt = false;
  }

  show(messages: readonly (Reply | News)[]): void {
    this.#gmcp?.show(messages);
    this.#screen.show(messages, this.#style);
  }

  sayGoodbye(farewell: Farewell): void {
    this.#echo.hide(false);
    this.#gmcp?.sayGoodbye(farewell);
    this.#output.stopCompressing();
  }

  write(text: string): void {
    this.#output.add(encodeText(text));
  }

  writePrompt(prompt: string, isSecret: boolean): void {
    this.#echo.hide(isSecret);
    this.write(prompt);
    this.#markPrompt();
  }

  #markPrompt(): void {
    this.#isPromptUnmarked = !this.#options.speaksTelnet;
    if (this.#isPromptUnmarked) return;
    this.#output.add(encodeCommand(this.#options.isOn(OPTION.endOfRecord) ? END_OF_RECORD : GO_AHEAD));
  }

  #negotiate(verb: Verb, option: number): void {
    // After Ctrl-C, GNU telnet throws text away until this is answered.
    if (verb === DO && option === OPTION.timingMark) this.#owesPrompt = true;
    this.#options.offerTheRest();
    this.#echo.start();
    if (option === OPTION.echo && verb === DO) this.#echo.hearDo();
    else if (option === OPTION.echo && verb === DONT) {
      if (this.#echo.hearDont()) this.#notify(VISIBLE_PASSWORD);
    } else if (this.#options.receive(verb, option)) this.#follow(option);
  }

  #notify(text: string): void {
    this.show([{ type: 'event', kind: 'notice', text }]);
  }

  /** Starts or stops using an option. */
  #follow(option: number): void {
    const isOn = this.#options.isOn(option);
    switch (option) {
      case OPTION.endOfRecord:
        // The greeting does not wait for negotiation, so its prompt is marked late.
        if (this.#isPromptUnmarked) this.#markPrompt();
        break;
      case OPTION.gmcp:
        this.#gmcp = isOn ? new Gmcp(this.#output, this.#connection) : undefined;
        break;
      case OPTION.mssp:
        if (isOn) this.#output.add(serverStatus(this.#host));
        break;
      case OPTION.mccp2:
        if (isOn) this.#output.startCompressing();
        else this.#output.stopCompressing();
        break;
      default:
        if (isOn) this.#output.add(this.#terminal.begin(option));
    }
  }
}

/** MSSP: what the server says about itself to the crawlers that list MUDs. */
function serverStatus({ door, playerCount, startedAt }: HostApi): Bytes {
  const variables = {
    NAME: door.name,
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
