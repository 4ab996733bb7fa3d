// One player's place at a game. It holds what the conversation remembers, which is not part of the game's state.

import { chartOf } from '../atlas/chart.ts';
import type { Command } from '../engine/action.ts';
import type { Game } from '../engine/game.ts';
import { perceive } from '../engine/perception.ts';
import { type Outcome, pastLimit } from '../engine/perform.ts';
import { roomOf } from '../engine/players.ts';
import { CommandRun, isAnswered } from '../engine/step.ts';
import { answer } from '../parser/answers.ts';
import { firstCommand } from '../parser/chain.ts';
import { isWorldsOwn, parseCommand } from '../parser/parse.ts';
import type { Problem, Speaker } from '../parser/reading.ts';
import type { Chart, State } from '../protocol/state.ts';
import { voiceOf } from '../voice/voices.ts';
import { firstWord, plainLine, squeeze } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { Scene } from './scene.ts';
import { type GameLabel, stateOf } from './state.ts';

/** What follows these is one utterance, whatever its commas and full stops. */
const CHAT_WORDS: ReadonlySet<string> = new Set(['say', 'emote', 'shout', 'tell', 'whisper', 'reply']);

const MOST_STUDIES_KEPT = 500;

/** What the conversation remembers. It is replaced whole, so that whoever undoes a line can put the old one back. */
interface Memory {
  readonly it?: Id;
  readonly question?: Problem;
  readonly lastCommand?: string;
  /** What has been examined or read, so that a hint need not lead there. */
  readonly studied?: readonly { readonly verb: string; readonly thing: Id }[];
}

export class Seat implements Speaker {
  readonly game: Game;
  readonly actor: Id;
  memory: Memory = {};
  screenReader = false;
  /** Whether a line stops after each move, and hands back the rest, so that followers can keep up. */
  pausesAtMoves = false;
  /** The first words of commands that belong to whoever runs the game, such as `save` and `say`. */
  readonly #outerWords: readonly string[];

  constructor(game: Game, actor: Id, outerWords: readonly string[] = []) {
    this.game = game;
    this.actor = actor;
    this.#outerWords = outerWords;
  }

  get it(): Id | undefined {
    return this.memory.it;
  }

  get prompt(): string {
    return voiceOf(this.game.world).prompt;
  }

  roomText(): string {
    return voiceOf(this.game.world).room(perceive(this.game, this.actor));
  }

  state(label: GameLabel): State {
    return stateOf(this.game, this.actor, label);
  }

  chart(): Chart {
    return chartOf(this.game, this.actor);
  }

  /** Words something that happened to this player without a command, such as joining. */
  narrate(outcome: Outcome): Scene {
    const scene = this.#newScene();
    scene.record(outcome);
    scene.close();
    return scene;
  }

  /** A line that passes the budget of work is undone whole. */
  play(typed: string): Scene {
    const { game, actor, memory } = this;
    const mark = game.changes.length;
    const scene = game.work.within(
      () => this.#playCommands(typed),
      (message) => {
        game.undoTo(mark);
        this.memory = memory;
        const refusal = this.#newScene();
        refusal.record(pastLimit(actor, message));
        return refusal;
      },
    );
    scene.work = game.work.spent;
    return scene;
  }

  /** Runs a line's commands in order, past refusals, until the game ends or one is not the game's. */
  #playCommands(typed: string): Scene {
    const scene = this.#newScene();
    const { question } = this.memory;
    if (question) this.memory = { ...this.memory, question: undefined };
    let line = squeeze(plainLine(typed));
    if (!line) scene.close();
    else if (question) line = answer(this, question, line) ?? line;

    while (line && scene.admitsCommand()) {
      const isChat = CHAT_WORDS.has(firstWord(line)[0].toLowerCase());
      const { command, rest } = isChat ? { command: line, rest: '' } : firstCommand(this, line);
      const [word, argument] = firstWord(command.toLowerCase());
      if (line[0] !== '/' && !this.#outerWords.includes(word)) {
        if (command) this.#run(scene, command);
      } else if (line[0] === '/' || !this.#offerToWorld(scene, command, isChat)) {
        if (argument || !rest) {
          // An argument may be a password, so it is handed over with its spacing and its commas.
          scene.rest = argument ? tailOf(typed, line) : command;
          break;
        }
        this.#runInMidChain(scene, command);
      }
      line = rest;
      if (line && this.pausesAtMoves && scene.moves.length > 0 && scene.admitsCommand()) {
        scene.unplayed = tailOf(typed, line);
        break;
      }
    }
    return scene;
  }

  #newScene(): Scene {
    return new Scene({ game: this.game, player: this.actor, screenReader: this.screenReader });
  }

  /** Gives the world first refusal of an outer command, and says whether it took it. */
  #offerToWorld(scene: Scene, command: string, isChat: boolean): boolean {
    const action = isWorldsOwn(this, command) ? parseCommand(this, command).action : undefined;
    // Chat takes no time, so the world's clock must not move for a line that turns out to be only that.
    if (!action || (isChat && !isAnswered(this.game, this.actor, action))) return false;
    const room = roomOf(this.game, this.actor);
    const run = this.#begin(scene);
    const result = run.act(action);
    scene.commands++;
    const [word, words] = firstWord(command);
    // A world's `restart` that does not apply must not fall through to the server's.
    if (result === 'unhandled') scene.refuse(`Nothing happens. To give the command instead, type /${word}.\n`);
    if (word.toLowerCase() === 'say') scene.spoken = { words, room };
    run.finish();
    scene.close();
    return true;
  }

  /** An outer command takes over the line, so only one that the game also knows can have others after it. */
  #runInMidChain(scene: Scene, word: string): void {
    if (parseCommand(this, word).action) return this.#run(scene, word);
    scene.commands++;
    scene.refuse(`"${word}" was passed over, as it must come last in a line.\n`);
  }

  #begin(scene: Scene): CommandRun {
    return new CommandRun(this.game, this.actor, (outcome) => scene.record(outcome));
  }

  /** The entries of a list share one `list`, as they are one command. */
  #run(scene: Scene, typed: string, list?: CommandRun): void {
    scene.commands++;
    const isAgain = typed.toLowerCase() === 'again' && !isWorldsOwn(this, typed);
    const command = isAgain ? this.memory.lastCommand : typed;
    if (command === undefined) {
      scene.refuse('There is nothing to repeat.\n');
      scene.close();
      return;
    }

    const { action, problem, expansion } = parseCommand(this, command, this.#outerWords);
    const run = list ?? this.#begin(scene);
    if (expansion) {
      for (const part of expansion) if (!run.isStopped && scene.admitsCommand()) this.#run(scene, part, run);
      if (!list) run.finish();
      this.memory = { ...this.memory, lastCommand: command };
      return;
    }
    const isMiss = !action && (problem?.type === 'not-here' || problem?.type === 'not-held');
    const result = action && run.act(action);
    const isHandled = action ? result !== 'unhandled' : isMiss && !run.miss();
    const question = isHandled ? undefined : (problem ?? { type: 'no-effect' });
    if (question) scene.recordProblem(question);
    if (!list) run.finish();
    scene.close();
    const it = action?.command?.x || action?.phrases.find(({ x }) => x)?.x || this.it;
    const studied = result === 'done' ? this.#studiedAfter(action?.command) : this.memory.studied;
    this.memory = { it, question, lastCommand: command, studied };
  }

  #studiedAfter(command: Command | undefined): Memory['studied'] {
    const { studied } = this.memory;
    const verb = command?.verb.name;
    if (!command || (verb !== 'examine' && verb !== 'read')) return studied;
    const thing = this.game.original(command.x);
    const isKnown = studied?.some((study) => study.verb === verb && study.thing === thing);
    return isKnown ? studied : [...(studied ?? []), { verb, thing }].slice(-MOST_STUDIES_KEPT);
  }
}

/** The end of `typed` that `squeezed` was made from. */
function tailOf(typed: string, squeezed: string): string {
  const words = plainLine(typed)
    .trim()
    .split(/(?<=\s)(?=\S)/);
  const tail = words.slice(-squeezed.split(' ').length).join('');
  return tail.slice(Math.max(0, tail.indexOf(firstWord(squeezed)[0])));
}
