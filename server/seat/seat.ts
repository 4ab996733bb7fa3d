// One player's place at a game. It holds what the conversation remembers, which is not part of the game's state.

import { chartOf } from '../atlas/chart.ts';
import type { Game } from '../engine/game.ts';
import { keepHistory } from '../engine/history.ts';
import { perceive } from '../engine/perception.ts';
import { type Outcome, pastLimit } from '../engine/perform.ts';
import { roomOf } from '../engine/players.ts';
import { isAnswered } from '../engine/step.ts';
import { PAST_VIEWING_LIMIT } from '../engine/work.ts';
import { answer } from '../parser/answers.ts';
import { firstCommand, type Link } from '../parser/chain.ts';
import { isWorldsOwn, parseCommand } from '../parser/parse.ts';
import { mayHoldPassword } from '../parser/passwords.ts';
import type { Mentions } from '../parser/pronouns.ts';
import type { Problem } from '../parser/reading.ts';
import { isAccepted, isNewWord } from '../parser/released.ts';
import type { Chart, State } from '../protocol/state.ts';
import { voiceOf } from '../voice/voices.ts';
import { firstWord, plainLine, squeeze } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { PlayedCommand } from './command.ts';
import { hasLastResort } from './last-resort.ts';
import { copyOf, type Sitter } from './memory.ts';
import { Scene } from './scene.ts';
import { inFull, isAboutTheStory } from './short-forms.ts';
import { type GameLabel, stateOf } from './state.ts';
import { findTarget } from './targets.ts';

/** What follows these is one utterance, whatever its commas and full stops. */
const CHAT_WORDS: ReadonlySet<string> = new Set(['say', 'emote', 'shout', 'tell', 'whisper', 'reply']);

export class Seat implements Sitter {
  readonly game: Game;
  readonly actor: Id;
  memory = copyOf();
  screenReader = false;
  /** Whether a line stops after each move, and hands back the rest, so that followers can keep up. */
  pausesAtMoves = false;
  readonly outerWords: ReadonlySet<string>;

  constructor(game: Game, actor: Id, outerWords: ReadonlySet<string> = new Set()) {
    this.game = game;
    this.actor = actor;
    this.outerWords = outerWords;
    keepHistory(game);
  }

  get mentions(): Mentions | undefined {
    return this.memory.mentions;
  }

  get prompt(): string {
    return voiceOf(this.game.world).prompt;
  }

  roomText(): string {
    const { work, world } = this.game;
    return work.viewing(() => voiceOf(world).room(perceive(this.game, this.actor)) + this.#viewingNote());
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
    this.game.work.viewing(() => {
      scene.record(outcome);
      scene.close();
      scene.text += this.#viewingNote();
    });
    const told = outcome.events.flatMap((event) => (event.type === 'told' ? event.text : []));
    this.memory.introduction ??= told.join('\n\n');
    return scene;
  }

  /** A line that passes the budget of work is undone whole. `before` is for a caller that has copied the memory too. */
  play(typed: string, before = copyOf(this.memory)): Scene {
    const { game, actor } = this;
    const mark = game.changes.length;
    const scene = game.work.within(
      () => this.#playCommands(typed).charged(),
      (message) => {
        game.undoTo(mark);
        this.memory = copyOf(before);
        const refusal = this.#newScene();
        refusal.record(pastLimit(actor, message));
        return refusal;
      },
    );
    scene.work = game.work.spent;
    return scene;
  }

  #viewingNote(): string {
    return this.game.work.isViewCutShort ? `${PAST_VIEWING_LIMIT}\n` : '';
  }

  /** Runs a line's commands in order, past refusals, until the game ends or one is not the game's. */
  #playCommands(input: string): Scene {
    const scene = this.#newScene();
    const { question } = this.memory;
    this.memory.question = undefined;
    const given = squeeze(plainLine(input));
    if (!given) scene.close();
    const mayAnswer = given && question && !mayHoldPassword(this, given);
    const completed = mayAnswer ? this.#answerTo(question, given) : undefined;
    const typed = completed ?? input;
    let line = completed ?? given;

    while (line && scene.admitsCommand()) {
      const { command, rest, isGames, isReworded } = this.#nextLink(line);
      if (mayHoldPassword(this, command) || this.#isRunOnPassword(command, rest)) {
        scene.rest = tailOf(typed, line);
        break;
      }
      if (isGames) {
        if (command && this.#run(scene, command, rest).isUnfinished) {
          scene.unplayed = tailOf(typed, line);
          break;
        }
      } else if (line[0] === '/' || !this.#offerToWorld(scene, command)) {
        const [, argument] = firstWord(command);
        if (argument || !rest) {
          // An argument may be a password, so it is handed over with its spacing and its commas.
          scene.rest = argument && !isReworded ? tailOf(typed, line) : command;
          break;
        }
        // An outer command takes over the line, so only one that the game also knows can have others after it.
        if (parseCommand(this, command).action) this.#run(scene, command, rest);
        else passOver(scene, command);
      }
      line = rest;
      if (line && this.pausesAtMoves && scene.moves.length > 0 && scene.admitsCommand()) {
        scene.unplayed = tailOf(typed, line);
        break;
      }
    }
    return scene;
  }

  /** A password may begin with the name of something here, as "lamp, then oil" does. What follows is then no command. */
  #isRunOnPassword(command: string, rest: string): boolean {
    if (!rest || openingOf(command) !== 'register') return false;
    return !parseCommand(this, firstCommand(this, rest).command).action?.command;
  }

  #answerTo(question: Problem, line: string): string | undefined {
    const completed = answer(this, question, line);
    if (completed || question.type !== 'missing' || this.#isMeantForGame(line)) return completed;
    const isOuter = line[0] === '/' || this.outerWords.has(openingOf(line));
    return !isOuter && findTarget(this, line.toLowerCase()) ? `${question.before} ${line}` : undefined;
  }

  /** Takes the first command off a line, and says whose it is. */
  #nextLink(line: string): OwnedLink {
    const word = openingOf(line);
    const link = CHAT_WORDS.has(word) && !isNewWord(word) ? wholeLine(line) : firstCommand(this, line);
    if (line[0] === '/') return belonging(link, false);
    const verb = link.command === line ? word : openingOf(link.command);
    const isOuter = this.outerWords.has(verb);
    if (verb === 'register') return belonging(link, true);
    if (isOuter && isAboutTheStory(this, verb, firstWord(link.command.toLowerCase())[1])) return belonging(link, true);
    if (isOuter && !isNewWord(verb)) return belonging(link, false);
    const reworded = isOuter ? undefined : (inFull(line, this.outerWords) ?? this.#asAddress(line, link));
    if ((!isOuter && !reworded) || this.#isMeantForGame(link.command)) return belonging(link, true);
    if (!reworded) return belonging(CHAT_WORDS.has(verb) ? wholeLine(line) : link, false);
    return belonging(wholeLine(reworded), !this.outerWords.has(firstWord(reworded)[0]), true);
  }

  /** Whether the game has a meaning for a command, before any of the words that must yield to that. */
  #isMeantForGame(command: string): boolean {
    const reading = parseCommand(this, command);
    return isAccepted(reading) || (reading.action !== undefined && isAnswered(this.game, this.actor, reading.action));
  }

  /** "Tobit, hello" is talking to Tobit. */
  #asAddress(line: string, { command, rest }: Link): string | undefined {
    if (!rest || line[command.length] !== ',' || parseCommand(this, command).problem?.type !== 'unknown')
      return undefined;
    const called = command.toLowerCase();
    const target = findTarget(this, called);
    // The room's text may well use a verb too, as in "cabs wait".
    const mayListen = target?.id
      ? this.game.kind(target.id) === 'character' || this.game.get(target.id, 'speech')
      : target && !hasLastResort(called);
    return mayListen ? `talk to ${command}` : undefined;
  }

  #newScene(): Scene {
    return new Scene({ game: this.game, player: this.actor, screenReader: this.screenReader });
  }

  /** Gives the world first refusal of an outer command, and says whether it took it. */
  #offerToWorld(scene: Scene, command: string): boolean {
    const [word, words] = firstWord(command);
    const verb = word.toLowerCase();
    const isOffered = !isNewWord(verb) && isWorldsOwn(this, command);
    const action = isOffered ? parseCommand(this, command).action : undefined;
    // Chat takes no time, so the world's clock must not move for a line that turns out to be only that.
    if (!action || (CHAT_WORDS.has(verb) && !isAnswered(this.game, this.actor, action))) return false;
    const room = roomOf(this.game, this.actor);
    const played = new PlayedCommand(this, scene);
    const result = played.act(action);
    // A world's `restart` that does not apply must not fall through to the server's.
    if (result === 'unhandled') scene.refuse(`Nothing happens. To give the command instead, type /${word}.\n`);
    if (verb === 'say') scene.spoken = { words, room };
    played.finish(command);
    return true;
  }

  #run(scene: Scene, command: string, rest: string): PlayedCommand {
    const played = new PlayedCommand(this, scene);
    played.play(command);
    if (played.outer !== undefined && rest) passOver(scene, command);
    else scene.rest = played.outer;
    return played;
  }
}

interface OwnedLink extends Link {
  readonly isGames: boolean;
  readonly isReworded: boolean;
}

const openingOf = (line: string): string => firstWord(line)[0].toLowerCase();
const wholeLine = (command: string): Link => ({ command, rest: '' });

/** Spelt out, as a spread that gains a key is slow, and this runs for every command. */
function belonging({ command, rest }: Link, isGames: boolean, isReworded = false): OwnedLink {
  return { command, rest, isGames, isReworded };
}

function passOver(scene: Scene, command: string): void {
  scene.commands++;
  scene.handedOver++;
  scene.refuse(`"${command}" was passed over, as it must come last in a line.\n`);
}

/** The end of `typed` that `squeezed` was made from. */
function tailOf(typed: string, squeezed: string): string {
  const words =
    plainLine(typed)
      .trim()
      .match(/\S+\s*/g) ?? [];
  const tail = words.slice(-squeezed.split(' ').length).join('');
  // Its first word may be the end of a longer one, as in "e,e".
  return tail.slice(Math.max(0, firstWord(tail)[0].length - firstWord(squeezed)[0].length));
}
