// A game for one, with the few commands that are not the game's own.

import { join, newGame } from '../engine/membership.ts';
import { statusOf } from '../engine/players.ts';
import type { Request } from '../parser/meaning.ts';
import type { State } from '../protocol/state.ts';
import {
  byName,
  explanationOf,
  helpFor,
  type OuterCommand,
  parametersOf,
  suits,
  withoutServer,
} from '../seat/outer-commands.ts';
import type { Scene } from '../seat/scene.ts';
import { Seat } from '../seat/seat.ts';
import { hintFor } from '../solver/advice/hint.ts';
import { climb, hintQuestion, type Ladder } from '../solver/advice/ladder.ts';
import { troubleIn, whyNoRescue } from '../solver/advice/trouble.ts';
import { Budget } from '../solver/budget.ts';
import { JOURNAL_COMMAND, journalOf, journalText, LONE_PLAYER } from '../voice/journal.ts';
import { voiceOf } from '../voice/voices.ts';
import { playerId } from '../world/world.ts';
import type { OpenedWorld } from './open-world.ts';
import { readSave, SaveFileError, saveFileName, writeSave } from './save-file.ts';

export interface SoloReply {
  readonly ok: boolean;
  readonly text: string;
  /** A command that `hint` recommends. */
  readonly suggestion?: string;
}

interface SoloCommand extends OuterCommand {
  readonly run: (argument: string) => SoloReply;
}

const PLAYER = playerId(1);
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
      run: (search) => ({ ok: true, text: journalText(journalOf(this.#seat.game, search), search) }),
    },
    { usage: 'quit', help: 'stop playing.', run: () => this.#quit() },
    { usage: 'help [WORD]', help: 'list the commands, or explain one.', run: (topic) => this.#help(topic) },
  ]);
  #opened: OpenedWorld;
  #seat: Seat;
  #hasQuit = false;
  #ladder: Ladder | undefined;

  constructor(opened: OpenedWorld, seed: number, warn: (warning: string) => void) {
    const game = newGame(opened.world, seed);
    this.#opened = opened;
    this.#warn = warn;
    this.#seat = new Seat(game, PLAYER);
    this.opening = this.#conclude(this.#seat.narrate(join(game, PLAYER, LONE_PLAYER)));
  }

  get prompt(): string {
    return this.#seat.prompt;
  }

  get isOver(): boolean {
    return this.#hasQuit || statusOf(this.#seat.game, PLAYER) !== 'playing';
  }

  /** Whether the story is over by an ending that `undo` could take back. */
  get hasFallen(): boolean {
    return !this.#hasQuit && statusOf(this.#seat.game, PLAYER) === 'lost';
  }

  state(): State {
    const { id, world } = this.#opened;
    return this.#seat.state({ world: id, title: world.title ?? id });
  }

  answer(line: string): SoloReply {
    const scene = this.#seat.play(line);
    const played = this.#conclude(scene);
    if (!scene.request) return played;
    const own = this.#runOwn(scene.request);
    const room = voiceOf(this.#opened.world).alwaysShowsRoom && !this.isOver ? this.#seat.roomText() : '';
    return { ...own, ok: played.ok && own.ok, text: played.text + own.text + room };
  }

  #conclude({ ok, text, quit, warnings }: Scene): SoloReply {
    this.#seat.game.settle();
    this.#hasQuit = quit;
    for (const warning of new Set(warnings)) this.#warn(warning);
    return { ok, text };
  }

  #runOwn(request: Request): SoloReply {
    const { name, argument } = request;
    const command = this.#commands.get(name);
    if (!command) return withoutServer(this.#seat, request);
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
    writeSave(file, this.#opened, this.#seat.game);
    return { ok: true, text: `Saved to ${file}.\n` };
  }

  #restore(name: string): SoloReply {
    const file = saveFileName(name || this.#opened.id);
    const { opened, game } = readSave(file, PLAYER);
    this.#opened = opened;
    this.#ladder = undefined;
    this.#seat = new Seat(game, PLAYER);
    const room = voiceOf(opened.world).alwaysShowsRoom ? '' : `\n${this.#seat.roomText()}`;
    return { ok: true, text: `Restored from ${file}.\n${room}` };
  }

  #hint(): SoloReply {
    const question = hintQuestion({ seat: this.#seat, ladder: this.#ladder });
    const { ok, text, suggestion, ladder } = climb(
      this.#ladder,
      hintFor(this.#seat.game, question, new Budget(SEARCH_MS)),
    );
    this.#ladder = ladder;
    return { ok, text: `${text}\n`, suggestion };
  }

  #unstuck(): SoloReply {
    const { plights } = troubleIn(this.#seat.game, { asker: PLAYER, mayRespawn: false }, new Budget(SEARCH_MS));
    const text = whyNoRescue(plights[0], 'Type restore to go back to a save, or quit and restart.');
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
