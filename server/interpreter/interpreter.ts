import type { Game } from '../engine/game.ts';
import { keepHistory } from '../engine/history.ts';
import { perceive } from '../engine/perception.ts';
import { type Outcome, pastLimit } from '../engine/perform.ts';
import { roomOf } from '../engine/players.ts';
import { pastViewingLimit } from '../engine/work.ts';
import { chartOf } from '../mapping/chart.ts';
import { helpText } from '../narration/help.ts';

import { namesText, optionsText } from '../narration/options.ts';

import { englishOf } from '../narration/sentences.ts';

import { voiceOf } from '../narration/voices.ts';
import { completedBy } from '../parser/answers.ts';
import { addressIn, firstCommand, type Link } from '../parser/chain.ts';
import { interpret, interpretClause } from '../parser/interpret.ts';
import type { Meaning, Request } from '../parser/meaning.ts';
import { mayHoldPassword } from '../parser/passwords.ts';
import { wordingOf } from '../parser/patterns.ts';
import type { Mentions } from '../parser/pronouns.ts';
import { asChat } from '../parser/requests.ts';
import type { RichText } from '../protocol/blocks.ts';
import { joined } from '../protocol/blocks.ts';
import type { Chart, State } from '../protocol/state.ts';
import { firstWord, plainLine, squeeze } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { PlayedCommand } from './command.ts';
import { LineOutput } from './line-output.ts';
import { copyOf, type PlayerContext } from './memory.ts';
import { optionsFor } from './options.ts';
import { type GameLabel, stateOf } from './state.ts';

export class Interpreter implements PlayerContext {
  readonly game: Game;
  readonly actor: Id;
  memory = copyOf();
  screenReader = false;
  /** Whether a line stops after each move, and hands back the rest, so that followers can keep up. */
  pausesAtMoves = false;
  constructor(game: Game, actor: Id) {
    this.game = game;
    this.actor = actor;
    keepHistory(game);
  }

  get mentions(): Mentions | undefined {
    return this.memory.mentions;
  }

  get prompt(): string {
    return voiceOf(this.game.world).prompt;
  }

  room(): RichText {
    const { work, world } = this.game;
    return work.viewing(() => joined(voiceOf(world).room(perceive(this.game, this.actor)), this.#viewingNote()));
  }

  state(label: GameLabel): State {
    return stateOf(this.game, this.actor, label);
  }

  chart(): Chart {
    return chartOf(this.game, this.actor);
  }

  /** Words something that happened to this player without a command, such as joining. */
  narrate(outcome: Outcome): LineOutput {
    const output = this.#newOutput();
    this.game.work.viewing(() => {
      output.record(outcome);
      output.close();
      output.write(this.#viewingNote());
    });
    const told = outcome.events.flatMap((event) => (event.type === 'told' ? englishOf(this.game, event.text) : []));
    this.memory.introduction ??= told.join('\n\n');
    return output;
  }

  /** A line that passes the budget of work is undone whole. `before` is for a caller that has copied the memory too. */
  play(typed: string, before = copyOf(this.memory)): LineOutput {
    const { game, actor } = this;
    const mark = game.changes.length;
    const output = game.work.within(
      () => this.#playCommands(typed).charged(),
      (message) => {
        game.undoTo(mark);
        this.memory = copyOf(before);
        const refusal = this.#newOutput();
        refusal.record(pastLimit(actor, message));
        return refusal;
      },
    );
    output.work = game.work.spent;
    return output;
  }

  #viewingNote(): string {
    return this.game.work.isViewCutShort ? `${pastViewingLimit()}\n` : '';
  }

  /** Runs a line's commands in order, past refusals, until the game ends or one is for whoever runs it. */
  #playCommands(input: string): LineOutput {
    const output = this.#newOutput();
    let line = plainLine(input).trim();
    if (!line) output.close();
    const { question } = this.memory;
    let answer = this.#answerIn(line);
    while (line && output.admitsCommand()) {
      const { command, rest, meaning } = this.#repeated(answer ?? firstCommand(this, line, output.commands === 0));
      answer = undefined;
      const played = meaning && this.#playOne(output, meaning, command, rest);
      if (output.request) break;
      line = played?.isUnfinished ? `${command};${rest}` : rest;
      if (played?.isUnfinished || (line && this.pausesAtMoves && output.moves.length > 0 && output.admitsCommand())) {
        output.unplayed = line;
        break;
      }
    }
    // Looking through the options leaves a question waiting for its answer.
    if (output.options && output.commands === 0) this.memory.question = question;
    return output;
  }

  /** The command that the line completes, if a question was asked and this is its answer. */
  #answerIn(line: string): Link | undefined {
    const { question } = this.memory;
    this.memory.question = undefined;
    const mayAnswer =
      question && line && line[0] !== '/' && !asChat(line) && !mayHoldPassword(this, line) && !addressIn(this, line);
    const clause = mayAnswer ? completedBy(this, question, squeeze(line)) : undefined;
    return clause && { command: wordingOf(clause), rest: '', meaning: interpretClause(this, clause) };
  }

  /** For `again`, the last command, read afresh. */
  #repeated(link: Link): Link {
    const { lastCommand } = this.memory;
    if (link.meaning?.type !== 'again' || lastCommand === undefined) return link;
    const last = firstCommand(this, lastCommand);
    // It was one command, even if some of its nouns now name nothing.
    return { command: lastCommand, rest: link.rest, meaning: last.rest ? interpret(this, lastCommand) : last.meaning };
  }

  #playOne(output: LineOutput, meaning: Meaning, command: string, rest: string): PlayedCommand | undefined {
    if (meaning.type === 'request') return void this.#handOver(output, meaning, command, rest);
    const room = roomOf(this.game, this.actor);
    if (meaning.type !== 'again') this.memory.lastCommand = command;
    this.memory.question = undefined;
    const played = new PlayedCommand(this, output);
    played.play(meaning, command);
    const [word, words] = firstWord(command);
    if (played.request) this.#handOver(output, played.request, command, rest);
    else if (word.toLowerCase() === 'say' && meaning.type === 'action' && !output.isPrivate)
      output.spoken = { words, room };
    return played;
  }

  /** Such a command may move the player to another game, so nothing can follow it in the line. */
  #handOver(output: LineOutput, request: Request, command: string, rest: string): void {
    if (request.name === 'options') this.#listOptions(output, request.argument);
    else if (!rest || request.name === 'quit') output.request = request;
    else if (request.name === 'help') output.write(helpText(this.game.world, ''));
    else output.refuse(`"${command}" was passed over, as it must come last in a line.\n`);
  }

  #listOptions(output: LineOutput, noun: string): void {
    const options = optionsFor(this, squeeze(noun));
    output.options = options ?? [];
    if (options) output.write(noun ? optionsText(options) : namesText(options));
    else output.refuse(`You see no ${noun} here. Type options for all that you can name.\n`);
  }

  #newOutput(): LineOutput {
    return new LineOutput({ game: this.game, player: this.actor, screenReader: this.screenReader });
  }
}
