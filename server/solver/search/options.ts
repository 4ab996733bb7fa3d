// The successor generator: spells out the lines that a player could type.

import type { Action, Command } from '../../engine/action.ts';
import { isDarkFor } from '../../engine/conditions.ts';
import type { Game } from '../../engine/game.ts';
import { nameOf } from '../../engine/naming.ts';
import { perceive } from '../../engine/perception.ts';
import { roomOf } from '../../engine/players.ts';
import type { Phrase } from '../../engine/rulebook.ts';
import { awakeIn, carriedBy, exitsOf, isInside, playersIn, presentIn } from '../../engine/surroundings.ts';
import { menuOf } from '../../engine/topics.ts';
import type { Verb } from '../../engine/verb.ts';
import { get } from '../../engine/verbs/get.ts';
import { give } from '../../engine/verbs/give.ts';
import { go } from '../../engine/verbs/go.ts';
import { help } from '../../engine/verbs/help.ts';
import { quit } from '../../engine/verbs/quit.ts';
import { choice } from '../../engine/verbs/talk.ts';
import { nthName } from '../../parser/ordinals.ts';
import { appendTo } from '../../world/collections.ts';
import type { Expression } from '../../world/language/syntax.ts';
import { fold, squeeze } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import type { CommandPattern } from '../model/operators.ts';
import { staticsOf } from '../model/statics.ts';
import { FILLER } from '../model/words.ts';
import type { Party } from '../party.ts';
import { valueFor } from '../relaxation/state-tests.ts';
import type { Filler } from './filler.ts';
import { fillerFor } from './filler.ts';
import { type Move, parseMove, takesFirst } from './moves.ts';

export interface Option {
  readonly move: Move;
  readonly action?: Action;
}

/** Command patterns, filed under a room or a thing without which they are not worth trying. */
export type PatternIndex = ReadonlyMap<Id, readonly CommandPattern[]>;

const ANYWHERE = '';
/** Verbs that no rule hears when they are typed in full, so the search types them abbreviated. */
const OUTER_VERBS: ReadonlySet<Verb> = new Set([quit, help]);
/** Past this many of one name, the rest cannot be spelt, and there can be no proof. */
const MOST_ORDINALS = 12;
const MOST_SPELLINGS_KEPT = 5000;
const PLAIN_WORD = /^[a-z]+$/;

export function indexPatterns(patterns: Iterable<CommandPattern>): PatternIndex {
  const index = new Map<Id, CommandPattern[]>();
  for (const pattern of patterns) {
    if (pattern.verb || pattern.phrase)
      appendTo(
        index,
        pattern.here || pattern.beside || (pattern.verb && (pattern.y || pattern.x)) || ANYWHERE,
        pattern,
      );
  }
  return index;
}

export class Options {
  /** Set once a command has been met that might be typed in a way that was not tried. */
  mayHaveMissed = false;
  /** Whether one wording of each rule will do, as it does for a search that proves nothing. */
  isTerse = false;
  readonly #game: Game;
  readonly #party: Party;
  readonly #budget: Budget;
  readonly #spelt = new Map<string, Option[]>();
  readonly #answeredLines = new Map<string, Action>();
  readonly #plainWalks = new Map<string, Option[]>();

  constructor(game: Game, party: Party, budget: Budget) {
    this.#budget = budget;
    this.#game = game;
    this.#party = party;
  }

  walks(actor: Id): Option[] {
    const room = roomOf(this.#game, actor);
    const exits = exitsOf(this.#game, room);
    // Among exits with one-word names, a line reads the same in every room, so it need only be read once.
    const arePlain = exits.every(({ name }) => PLAIN_WORD.test(name));
    return exits.flatMap(({ name, to }) => {
      const known =
        (arePlain && this.#plainWalks.get(name)) || this.#spell(actor, { verb: go, x: '', y: '', word: name });
      if (arePlain) this.#plainWalks.set(name, known);
      return known.map(({ move: { line }, action }) => ({ move: { actor, room, line, to }, action }));
    });
  }

  lines(actor: Id, lines: readonly string[]): Option[] {
    return lines.map((line) => this.#option(actor, line));
  }

  /** Reading a line costs more than running it, so a command that fails `isWorthTyping` is never spelt. */
  matching(actor: Id, index: PatternIndex, isWorthTyping?: (actor: Id, command: Command) => boolean): Option[] {
    const outcomes = new Map<Expression, boolean>();
    const mayFire = ({ onlyIf, words }: CommandPattern): boolean => {
      if (!onlyIf) return true;
      if (outcomes.has(onlyIf)) return outcomes.get(onlyIf) === true && (!this.isTerse || words !== undefined);
      outcomes.set(onlyIf, valueFor(this.#game, actor, onlyIf) !== 0);
      return outcomes.get(onlyIf) === true;
    };
    if (index.size === 0) return [];
    const game = this.#game;
    const seen = perceive(game, actor);
    const others = playersIn(game, seen.room).flatMap((player) => (player === actor ? [] : game.contents(player)));
    const about = [...seen.withinReach, ...presentIn(game, seen.room), ...others].map((thing) => game.original(thing));
    const fill = fillerFor(seen);
    const commands = new Map<string, Command>();
    const found: Option[] = [];
    /** Each line, and whether a rule is sure to answer it. */
    const phrases = new Map<string, boolean>();
    for (const anchor of new Set([ANYWHERE, seen.room, ...about])) {
      for (const pattern of index.get(anchor) ?? []) {
        this.#budget.spend();
        if (pattern.phrase && mayFire(pattern))
          for (const line of this.#sayings(actor, pattern.phrase, pattern))
            phrases.set(line, pattern.onlyIf !== undefined);
        if (pattern.verb === get && others.length > 0) found.push(...this.#handOvers(actor, pattern.x));
        for (const command of pattern.verb ? this.#commandsOf(actor, pattern.verb, pattern, fill) : [])
          commands.set([command.verb.name, command.x, command.y, command.word].join('\n'), command);
      }
    }
    for (const command of commands.values())
      if (isWorthTyping?.(actor, command) ?? true)
        found.push(...(this.isTerse ? this.#spellAsBefore(actor, command) : this.#spell(actor, command)));
    for (const [line, isAnswered] of phrases) {
      const option = isAnswered && this.isTerse ? this.#answered(actor, line) : this.#option(actor, line);
      if (option.action) found.push(option);
      else this.mayHaveMissed = true;
    }
    return [...new Map(found.map((option) => [`${option.move.actor} ${option.move.line}`, option])).values()];
  }

  *#commandsOf(actor: Id, verb: Verb, pattern: CommandPattern, fill: Filler): Generator<Command> {
    const game = this.#game;
    for (const x of fill(verb.x, pattern.x)) {
      const mayOmit = !pattern.y && (verb.y?.optional?.(game, x) ?? false);
      const seconds = verb.y && pattern.y === '' ? [] : fill(verb.y, pattern.y);
      const words = verb.topicAfter
        ? this.#wordsOf(actor, pattern).filter(Boolean)
        : verb === choice
          ? this.#numbersOf(actor, pattern)
          : [verb.takesWord === 'exit' ? FILLER : ''];
      for (const y of mayOmit ? ['', ...seconds] : seconds) {
        if (y && verb.y?.holdsX && !isInside(game, x, y)) continue;
        for (const word of words) yield { verb, x, y, word };
      }
    }
  }

  /** The number that a choice has just now. A pattern that is for none in particular has all the numbers. */
  #numbersOf(actor: Id, pattern: CommandPattern): string[] {
    const choices = menuOf(this.#game, actor)?.choices ?? [];
    const numbers = choices.flatMap(({ rule }, at) =>
      (pattern.choice ?? rule.index) === rule.index ? `${at + 1}` : [],
    );
    return pattern.choice === undefined ? [...numbers, '0'] : numbers;
  }

  #wordsOf(actor: Id, { words }: CommandPattern): string[] {
    if (words && !words.areAll) this.mayHaveMissed = true;
    const values = (words?.tries ?? []).map((node) => valueFor(this.#game, actor, node));
    return values.flatMap((value) => (value === undefined ? [] : squeeze(String(value)).toLowerCase()));
  }

  /** A companion who is not acting gives what they are asked for. */
  #handOvers(actor: Id, wanted: Id | undefined): Option[] {
    const game = this.#game;
    const givers = awakeIn(game, roomOf(game, actor)).filter((player) => !this.#party.actors.includes(player));
    return givers.flatMap((giver) =>
      carriedBy(game, giver)
        .filter((item) => game.original(item) === wanted)
        .flatMap((x) => this.#spell(giver, { verb: give, x, y: actor, word: '' })),
    );
  }

  #sayings(actor: Id, { words, open }: Phrase, pattern: CommandPattern): string[] {
    if (!open) return [words];
    const { entities, thingByName } = this.#game.world;
    const names = (entities.get(pattern.x ?? '')?.labels ?? []).filter((label) => thingByName.get(label) === pattern.x);
    const others = pattern.x ? names : pattern.words?.isOnly ? [] : ['', FILLER];
    const rests = [...this.#wordsOf(actor, pattern), ...others];
    return rests.map((rest) => `${words} ${rest}`.trim());
  }

  /** The line that served for a command before nearly always serves again. Where none did, that holds for the room. */
  #spellAsBefore(actor: Id, command: Command): Option[] {
    const room = roomOf(this.#game, actor);
    const key = [command.verb.name, command.x, command.y, command.word].join('\n');
    const keyHere = [key, room, isDarkFor(this.#game, actor, room)].join('\n');
    const known = this.#spelt.get(key) ?? this.#spelt.get(keyHere);
    if (known) return known.map(({ move: { line }, action }) => ({ move: { actor, room, line }, action }));
    const options = this.#spell(actor, command).slice(0, 1);
    const { confusable } = staticsOf(this.#game.world);
    const isPlain = (id: Id): boolean => this.#game.original(id) === id && !confusable.has(id);
    const isSteady = command.verb !== choice && isPlain(command.x) && isPlain(command.y);
    if (isSteady && this.#spelt.size < MOST_SPELLINGS_KEPT)
      this.#spelt.set(options.length > 0 ? key : keyHere, options);
    return options;
  }

  /** The usual line for a command. If one of the world's phrases gets in its way, the other spellings as well. */
  #spell(actor: Id, command: Command): Option[] {
    const options: Option[] = [];
    let isMeant = false;
    for (const line of this.#spellings(command)) {
      const option = this.#option(actor, line);
      const { action } = option;
      if (!action && takesFirst(this.#game, actor, line)) return options;
      if (!action) continue;
      if (!action.command && this.#game.world.redirects.has(command.verb.name)) return [option];
      if (!isSame(action.command, command)) continue;
      options.push(option);
      if (action.phrases.length === 0) return options;
      isMeant ||= action.phrases.every(({ phrase }) => !phrase.open);
    }
    if (!isMeant) this.mayHaveMissed = true;
    return options;
  }

  *#spellings({ verb, x, y, word }: Command): Generator<string> {
    if (verb.name === choice.name) yield word;
    for (const words of OUTER_VERBS.has(verb) ? [verb.name.slice(0, -1)] : verb.words) {
      for (const first of this.#names(x)) {
        for (const second of this.#names(y)) yield lineOf(verb, words, first, second, word.toLowerCase());
      }
    }
  }

  /** The ways to name a thing: its own names, and then those that pick one of several by position. */
  #names(id: Id): readonly string[] {
    if (!id) return [''];
    const game = this.#game;
    const labels = game.entity(id)?.labels ?? [fold(nameOf(game, id))];
    const original = game.original(id);
    const namesakes = staticsOf(game.world).namesakesOf(original);
    const count = (namesakes.length > 0 ? namesakes : [original]).reduce(
      (sum, each) => sum + 1 + game.copyCount(each),
      0,
    );
    const length = count > 1 ? Math.min(count, MOST_ORDINALS) : 0;
    return [...labels, ...Array.from({ length }, (_, index) => nthName(index + 1, labels[0] ?? ''))];
  }

  /** A line that a rule answers does the same whatever else it might mean here, so it need only be read once. */
  #answered(actor: Id, line: string): Option {
    const action = this.#answeredLines.get(line);
    if (action && !menuOf(this.#game, actor)) return { move: { actor, room: roomOf(this.#game, actor), line }, action };
    const option = this.#option(actor, line);
    if (option.action?.phrases.length) this.#answeredLines.set(line, option.action);
    return option;
  }

  #option(actor: Id, line: string): Option {
    this.#budget.spend();
    return { move: { actor, room: roomOf(this.#game, actor), line }, action: parseMove(this.#game, actor, line) };
  }
}

/** Verbs are compared by name, as a model may serve several worlds, each with its own objects for the same verbs. */
function isSame(found: Command | undefined, { verb, x, y, word }: Command): boolean {
  return found?.verb.name === verb.name && found.x === x && found.y === y && found.word === word;
}

export function lineOf(verb: Verb, words: string, first: string, second: string, word = ''): string {
  const tail = second && `${verb.y?.prepositions[0]} ${second}`;
  return [words, first, tail, word && verb.topicAfter, word].filter(Boolean).join(' ');
}
