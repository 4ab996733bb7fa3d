// Spells out the moves that are open to a player.

import type { Action, Command } from '../../engine/action.ts';
import type { Game } from '../../engine/game.ts';
import { nameOf } from '../../engine/naming.ts';
import { perceive } from '../../engine/perception.ts';
import { roomOf } from '../../engine/players.ts';
import type { Phrase } from '../../engine/rulebook.ts';
import { awakeIn, carriedBy, exitsOf, isInside, playersIn, presentIn } from '../../engine/surroundings.ts';
import type { Slot, Verb } from '../../engine/verb.ts';
import { give } from '../../engine/verbs/give.ts';
import { go } from '../../engine/verbs/go.ts';
import { appendTo } from '../../world/collections.ts';
import { fold } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import type { Cue } from '../model/deeds.ts';
import type { Party } from '../party.ts';
import { type Move, read } from './moves.ts';

export interface Option {
  readonly move: Move;
  readonly action?: Action;
}

/** Cues, filed under a room or a thing without which they are not worth trying. */
export type CueIndex = ReadonlyMap<Id, readonly Cue[]>;

const ANYWHERE = '';
/** A word for a line that needs one but should name nothing. */
const FILLER = 'onward';
const PLAIN_WORD = /^[a-z]+$/;

export function indexCues(cues: Iterable<Cue>): CueIndex {
  const index = new Map<Id, Cue[]>();
  for (const cue of cues) {
    if (cue.verb || cue.phrase)
      appendTo(index, cue.here || cue.beside || (cue.verb && (cue.y || cue.x)) || ANYWHERE, cue);
  }
  return index;
}

export class Options {
  /** Set once a command has been met that might be typed in a way that was not tried. */
  mayHaveMissed = false;
  readonly #game: Game;
  readonly #party: Party;
  readonly #budget: Budget;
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

  cued(actor: Id, index: CueIndex): Option[] {
    if (index.size === 0) return [];
    const game = this.#game;
    const room = roomOf(game, actor);
    const others = playersIn(game, room).flatMap((player) => (player === actor ? [] : game.contents(player)));
    const about = [...perceive(game, actor).withinReach, ...presentIn(game, room), ...others];
    const anchors = new Set([ANYWHERE, room, ...about.map((thing) => game.original(thing))]);
    const options = new Map<string, Option>();
    for (const anchor of anchors) {
      for (const cue of index.get(anchor) ?? []) {
        for (const option of this.#follow(actor, cue)) options.set(`${option.move.actor} ${option.move.line}`, option);
      }
    }
    return [...options.values()];
  }

  #follow(actor: Id, { verb, phrase, x, y }: Cue): Option[] {
    if (phrase) return this.#say(actor, phrase, x);
    if (!verb) return [];
    const game = this.#game;
    this.#budget.spend();
    const options = verb.name === 'get' ? this.#handOvers(actor, x) : [];
    for (const first of this.#fill(actor, verb.x, x)) {
      const mayOmit = !y && (verb.y?.optional?.(game, first) ?? false);
      const seconds = verb.y && y === '' ? [] : this.#fill(actor, verb.y, y);
      for (const second of mayOmit ? ['', ...seconds] : seconds) {
        if (second && verb.y?.holdsX && !isInside(game, first, second)) continue;
        const word = verb.takesWord === 'exit' ? FILLER : '';
        options.push(...this.#spell(actor, { verb, x: first, y: second, word }));
      }
    }
    return options;
  }

  /** The things in a slot's scope that are `wanted`, or all of them. Of copies, only the first can be named. */
  #fill(actor: Id, slot: Slot | undefined, wanted: Id | undefined): Id[] {
    if (!slot) return [''];
    const firsts = new Map<Id, Id>();
    for (const id of slot.scope(perceive(this.#game, actor)).flat()) {
      const original = this.#game.original(id);
      if ((wanted ?? original) === original && !firsts.has(original)) firsts.set(original, id);
    }
    return [...firsts.values()];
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

  #say(actor: Id, { words, open }: Phrase, x: Id | undefined): Option[] {
    const { entities, thingByName } = this.#game.world;
    const names = x ? (entities.get(x)?.labels ?? []).filter((label) => thingByName.get(label) === x) : [];
    const lines = x ? names.map((name) => `${words} ${name}`) : open ? [words, `${words} ${FILLER}`] : [words];
    const options = lines.map((line) => this.#option(actor, line)).filter(({ action }) => action);
    if (options.length === 0) this.mayHaveMissed = true;
    return options;
  }

  /** The usual line for a command. If one of the world's phrases gets in its way, the other spellings as well. */
  #spell(actor: Id, command: Command): Option[] {
    const options: Option[] = [];
    let isMeant = false;
    for (const line of this.#spellings(command)) {
      const option = this.#option(actor, line);
      const { action } = option;
      if (!action) continue;
      if (!action.command && this.#game.world.redirects.has(command.verb.name)) return [option];
      if (!this.#isSame(action.command, command, (id) => id)) {
        // A thing that shares its name with an earlier one cannot be typed at all, except by an alias.
        isMeant ||= this.#isSame(action.command, command, (id) => this.#names(id)[0]);
        continue;
      }
      options.push(option);
      if (action.phrases.length === 0) return options;
      isMeant ||= action.phrases.every(({ phrase }) => !phrase.open);
    }
    if (!isMeant) this.mayHaveMissed = true;
    return options;
  }

  *#spellings({ verb, x, y, word }: Command): Generator<string> {
    for (const words of verb.words) {
      for (const first of this.#names(x)) {
        for (const second of this.#names(y)) yield lineOf(verb, words, word.toLowerCase() || first, second);
      }
    }
  }

  #names(id: Id): readonly string[] {
    return id ? (this.#game.entity(id)?.labels ?? [fold(nameOf(this.#game, id))]) : [''];
  }

  #isSame(found: Command | undefined, meant: Command, mark: (id: Id) => unknown): boolean {
    if (found?.verb !== meant.verb || found.word !== meant.word) return false;
    return mark(found.x) === mark(meant.x) && mark(found.y) === mark(meant.y);
  }

  #option(actor: Id, line: string): Option {
    this.#budget.spend();
    return { move: { actor, room: roomOf(this.#game, actor), line }, action: read(this.#game, actor, line) };
  }
}

function lineOf(verb: Verb, words: string, first: string, second: string): string {
  return [words, first, second && `${verb.y?.prepositions[0]} ${second}`].filter(Boolean).join(' ');
}
