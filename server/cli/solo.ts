// A game at one terminal, for one player or several, with the few commands that are not the game's own.

import type { Game } from '../engine/game.ts';
import { fallAsleep, join, newGame, respawn, wake } from '../engine/membership.ts';
import type { Status } from '../engine/players.ts';
import { finisherOf, isAsleep, statusOf } from '../engine/players.ts';
import { newsFor } from '../interpreter/company.ts';
import { Interpreter } from '../interpreter/interpreter.ts';
import type { LineOutput } from '../interpreter/line-output.ts';
import {
  byName,
  explanationOf,
  helpFor,
  type OuterCommand,
  parametersOf,
  suits,
  withoutServer,
} from '../interpreter/outer-commands.ts';
import { JOURNAL_COMMAND, journalOf, journalText, LONE_PLAYER } from '../narration/journal.ts';
import { voiceOf } from '../narration/voices.ts';
import type { Request } from '../parser/meaning.ts';
import { flattened } from '../protocol/blocks.ts';
import type { Option } from '../protocol/options.ts';
import type { State } from '../protocol/state.ts';
import type { Ladder } from '../solver/advice/ladder.ts';
import { Budget } from '../solver/budget.ts';
import type { Id } from '../world/world.ts';
import { playerId, playerNumber } from '../world/world.ts';
import type { OpenedWorld } from './open-world.ts';
import { readSave, SaveFileError, saveFileName, writeSave } from './save-file.ts';

export interface SoloReply {
  readonly ok: boolean;
  readonly text: string;
  /** A command that `hint` recommends. */
  readonly suggestion?: string;
  readonly options?: readonly Option[];
  /** With several players: whose reply it is, and what each of the others reads of it. */
  readonly player?: number;
  readonly others?: readonly Reading[];
}

export interface Reading {
  readonly player: number;
  readonly text: string;
}

interface Seat {
  readonly interpreter: Interpreter;
  ladder?: Ladder;
}

interface SoloCommand extends OuterCommand {
  readonly run: (argument: string) => SoloReply | Promise<SoloReply>;
}

/** As in a walkthrough, `2> look` is the second player's. */
const TYPIST = /^\s*(\d+)>\s*/;
const SEARCH_MS = 15_000;

export class Solo {
  readonly opening: SoloReply;
  readonly #warn: (warning: string) => void;
  readonly #commands = byName<SoloCommand>([
    { usage: 'save [NAME]', help: 'write this game to the file NAME.save.', run: (name) => this.#save(name) },
    { usage: 'restore [NAME]', help: 'go back to the game in NAME.save.', run: (name) => this.#restore(name) },
    { usage: 'hint', help: 'get a clue. Ask again for a plainer one.', run: () => this.#hint() },
    { usage: 'unstuck', help: 'find out whether the game can no longer be won.', run: () => this.#unstuck() },
    {
      ...JOURNAL_COMMAND,
      run: (search) => ({
        ok: true,
        text: flattened(journalText(journalOf(this.#interpreter.game, search, this.#interpreter.actor), search)),
      }),
    },
    { usage: 'quit', help: 'stop playing.', run: () => this.#quit() },
    { usage: 'help [WORD]', help: 'list the commands, or explain one.', run: (topic) => this.#help(topic) },
  ]);
  #opened: OpenedWorld;
  readonly #players: number;
  #seats: Seat[];
  /** The index of the seat whose line is being answered, or was last. */
  #typist = 0;
  #hasQuit = false;

  constructor(
    opened: OpenedWorld,
    { seed, players }: { seed: number; players: number },
    warn: (warning: string) => void,
  ) {
    this.#opened = opened;
    this.#players = players;
    this.#warn = warn;
    this.#seats = seatsAt(newGame(opened.world, seed), players);
    this.opening = this.#conclude(this.#seatEveryone());
  }

  get #seat(): Seat {
    return this.#seats[this.#typist] as Seat;
  }

  get #interpreter(): Interpreter {
    return this.#seat.interpreter;
  }

  /** A party plays on when one of them dies or loses, until the game has ended for all. */
  get #status(): Status {
    const { game, actor } = this.#interpreter;
    return this.#players > 1 && !finisherOf(game) ? 'playing' : statusOf(game, actor);
  }

  get prompt(): string {
    return this.#interpreter.prompt;
  }

  get isOver(): boolean {
    return this.#hasQuit || this.#status !== 'playing';
  }

  /** Whether the story is over by an ending that `undo` could take back. */
  get hasFallen(): boolean {
    return !this.#hasQuit && this.#status === 'lost';
  }

  state(): State {
    const { id, world } = this.#opened;
    return this.#interpreter.state({ world: id, title: world.title ?? id });
  }

  async answer(typed: string): Promise<SoloReply> {
    const [prefix = '', number = '1'] = (this.#players > 1 && TYPIST.exec(typed)) || [];
    if (!this.#seats[Number(number) - 1])
      return { ok: false, text: `There are ${this.#players} players, so start a line with 1> to ${this.#players}>.\n` };
    // Once the party has lost, only whoever brought that about can take it back.
    if (!this.hasFallen) this.#typist = Number(number) - 1;
    const output = this.#interpreter.play(typed.slice(prefix.length));
    if (output.request?.name === 'respawn' && this.#players > 1) {
      const { game, actor } = this.#interpreter;
      return this.#conclude([output, this.#interpreter.narrate(respawn(game, actor))]);
    }
    const played = this.#conclude([output]);
    if (!output.request) return played;
    const own = await this.#runOwn(output.request);
    const room = voiceOf(this.#opened.world).alwaysShowsRoom && !this.isOver ? flattened(this.#interpreter.room()) : '';
    return { ...played, ...own, ok: played.ok && own.ok, text: played.text + own.text + room };
  }

  /** Those in a save who have no seat fall asleep, and each seat's player joins or wakes. */
  #seatEveryone(): LineOutput[] {
    const { game } = this.#interpreter;
    for (const player of game.players) if (playerNumber(player) > this.#players) fallAsleep(game, player);
    return this.#seats.flatMap(({ interpreter }, index) => {
      const { actor } = interpreter;
      if (!game.exists(actor))
        return interpreter.narrate(join(game, actor, this.#players > 1 ? `Player${index + 1}` : LONE_PLAYER));
      return isAsleep(game, actor) ? interpreter.narrate(wake(game, actor)) : [];
    });
  }

  #conclude(outputs: readonly LineOutput[]): SoloReply {
    const { game, actor } = this.#interpreter;
    game.settle();
    this.#hasQuit = outputs.some(({ quit }) => quit);
    for (const warning of new Set(outputs.flatMap(({ warnings }) => warnings))) this.#warn(warning);

    const texts = new Map<Id, string>();
    for (const output of outputs) {
      const news = newsFor(game, output);
      // A player reads nothing of what happened before they joined.
      const hasJoined = (player: Id): boolean => texts.has(player) || !outputs.some((each) => each.player === player);
      for (const player of this.#seats.map(({ interpreter }) => interpreter.actor)) {
        if (player !== output.player && !hasJoined(player)) continue;
        texts.set(
          player,
          (texts.get(player) ?? '') + (player === output.player ? output.text : '') + flattened(news(player)),
        );
      }
    }
    const reply = { ok: outputs.every(({ ok }) => ok), text: texts.get(actor) ?? '', options: outputs[0]?.options };
    if (this.#players === 1) return reply;
    const others = [...texts].flatMap(([player, text]) =>
      text && player !== actor ? { player: playerNumber(player), text } : [],
    );
    return { ...reply, player: playerNumber(actor), others };
  }

  #runOwn(request: Request): SoloReply | Promise<SoloReply> {
    const { name, argument } = request;
    const command = this.#commands.get(name);
    if (!command) return withoutServer(this.#interpreter, request);
    if (!suits(command, argument)) return { ok: false, text: explanationOf(command) };
    try {
      return command.run(argument);
    } catch (error) {
      if (!(error instanceof SaveFileError)) throw error;
      return { ok: false, text: `${error.message}\n` };
    }
  }

  #save(name: string): SoloReply {
    const file = saveFileName(name || this.#opened.id);
    writeSave(file, this.#opened, this.#interpreter.game);
    return { ok: true, text: `Saved to ${file}.\n` };
  }

  #restore(name: string): SoloReply {
    const file = saveFileName(name || this.#opened.id);
    const { opened, game } = readSave(file, playerId(1));
    this.#opened = opened;
    this.#seats = seatsAt(game, this.#players);
    const { text, others } = this.#conclude(this.#seatEveryone());
    const room = voiceOf(opened.world).alwaysShowsRoom ? '' : `\n${flattened(this.#interpreter.room())}`;
    return { ok: true, text: `Restored from ${file}.\n${text}${room}`, others };
  }

  /** The solver is loaded only here and in `#unstuck`, as it is a sixth of all the code that a start would load. */
  async #hint(): Promise<SoloReply> {
    const { hintFor } = await import('../solver/advice/hint.ts');
    const { climb, hintQuestion } = await import('../solver/advice/ladder.ts');
    const question = hintQuestion(
      this.#seat,
      this.#players > 1 ? this.#seats.filter((seat) => seat !== this.#seat) : undefined,
    );
    const { ok, text, suggestion, ladder } = climb(
      this.#seat.ladder,
      hintFor(this.#interpreter.game, question, new Budget(SEARCH_MS)),
    );
    this.#seat.ladder = ladder;
    return { ok, text: `${text}\n`, suggestion };
  }

  async #unstuck(): Promise<SoloReply> {
    const { stuckReportOf, whyNoRescue } = await import('../solver/advice/stuck.ts');
    const report = stuckReportOf(
      this.#interpreter.game,
      { asker: this.#interpreter.actor, mayRespawn: this.#players > 1 },
      new Budget(SEARCH_MS),
    );
    const text = whyNoRescue(report, 'Type restore to go back to a save, or quit and restart.');
    return { ok: false, text: `${text}\n` };
  }

  #quit(): SoloReply {
    this.#hasQuit = true;
    return { ok: true, text: voiceOf(this.#opened.world).goodbye };
  }

  #help(topic: string): SoloReply {
    const own = [...this.#commands].filter(([word]) => word !== 'quit' && word !== 'help');
    const extras = [...own.map(([word, command]) => `${word}${parametersOf(command) ? ' ...' : ''}`), 'undo'];
    return { ok: true, text: helpFor(topic, this.#commands, this.#opened.world, { extras }) ?? '' };
  }
}

function seatsAt(game: Game, players: number): Seat[] {
  return Array.from({ length: players }, (_, index) => ({ interpreter: new Interpreter(game, playerId(index + 1)) }));
}
