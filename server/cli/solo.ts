// A game for one, with the few commands that are not the game's own.

import { join, newGame } from '../engine/membership.ts';
import { statusOf } from '../engine/players.ts';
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
import { hintFor } from '../solver/advice/hint.ts';
import { climb, hintQuestion, type Ladder } from '../solver/advice/ladder.ts';
import { stuckReportOf, whyNoRescue } from '../solver/advice/stuck.ts';
import { Budget } from '../solver/budget.ts';
import { playerId } from '../world/world.ts';
import type { OpenedWorld } from './open-world.ts';
import { readSave, SaveFileError, saveFileName, writeSave } from './save-file.ts';

export interface SoloReply {
  readonly ok: boolean;
  readonly text: string;
  /** A command that `hint` recommends. */
  readonly suggestion?: string;
  readonly options?: readonly Option[];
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
      run: (search) => ({
        ok: true,
        text: flattened(journalText(journalOf(this.#interpreter.game, search, PLAYER), search)),
      }),
    },
    { usage: 'quit', help: 'stop playing.', run: () => this.#quit() },
    { usage: 'help [WORD]', help: 'list the commands, or explain one.', run: (topic) => this.#help(topic) },
  ]);
  #opened: OpenedWorld;
  #interpreter: Interpreter;
  #hasQuit = false;
  #ladder: Ladder | undefined;

  constructor(opened: OpenedWorld, seed: number, warn: (warning: string) => void) {
    const game = newGame(opened.world, seed);
    this.#opened = opened;
    this.#warn = warn;
    this.#interpreter = new Interpreter(game, PLAYER);
    this.opening = this.#conclude(this.#interpreter.narrate(join(game, PLAYER, LONE_PLAYER)));
  }

  get prompt(): string {
    return this.#interpreter.prompt;
  }

  get isOver(): boolean {
    return this.#hasQuit || statusOf(this.#interpreter.game, PLAYER) !== 'playing';
  }

  /** Whether the story is over by an ending that `undo` could take back. */
  get hasFallen(): boolean {
    return !this.#hasQuit && statusOf(this.#interpreter.game, PLAYER) === 'lost';
  }

  state(): State {
    const { id, world } = this.#opened;
    return this.#interpreter.state({ world: id, title: world.title ?? id });
  }

  answer(line: string): SoloReply {
    const output = this.#interpreter.play(line);
    const played = this.#conclude(output);
    if (!output.request) return played;
    const own = this.#runOwn(output.request);
    const room = voiceOf(this.#opened.world).alwaysShowsRoom && !this.isOver ? flattened(this.#interpreter.room()) : '';
    return { ...own, ok: played.ok && own.ok, text: played.text + own.text + room };
  }

  #conclude({ ok, text, quit, warnings, options }: LineOutput): SoloReply {
    this.#interpreter.game.settle();
    this.#hasQuit = quit;
    for (const warning of new Set(warnings)) this.#warn(warning);
    return { ok, text, options };
  }

  #runOwn(request: Request): SoloReply {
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
    const { opened, game } = readSave(file, PLAYER);
    this.#opened = opened;
    this.#ladder = undefined;
    this.#interpreter = new Interpreter(game, PLAYER);
    const room = voiceOf(opened.world).alwaysShowsRoom ? '' : `\n${flattened(this.#interpreter.room())}`;
    return { ok: true, text: `Restored from ${file}.\n${room}` };
  }

  #hint(): SoloReply {
    const question = hintQuestion({ interpreter: this.#interpreter, ladder: this.#ladder });
    const { ok, text, suggestion, ladder } = climb(
      this.#ladder,
      hintFor(this.#interpreter.game, question, new Budget(SEARCH_MS)),
    );
    this.#ladder = ladder;
    return { ok, text: `${text}\n`, suggestion };
  }

  #unstuck(): SoloReply {
    const report = stuckReportOf(this.#interpreter.game, { asker: PLAYER, mayRespawn: false }, new Budget(SEARCH_MS));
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
