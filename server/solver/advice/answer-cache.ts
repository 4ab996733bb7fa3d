// A cache of recent answers about a world, so that one search serves everyone who is in the same position.
import { createHash } from 'node:crypto';
import type { Game } from '../../engine/game.ts';
import { isJournalRecord, OF_GAME, OF_PLAYER, seenRecord } from '../../engine/records.ts';
import { GAME, type Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';

/** A game's state with its players and copies put in a standard order, so that like games get one key. */
export interface CanonicalState {
  readonly key: string;
  /** The players and the copies that they hold. In games with one key, those at one index play the same part. */
  readonly cast: readonly Id[];
}

const MOST_KEPT = 200;
/** A search that ran out of time on a busy machine deserves another try. */
const KEPT_FOR_MS = 60_000;

export class AnswerCache<Answer> {
  /** In order of keeping, so that the oldest is dropped first. */
  readonly #answers = new Map<string, { readonly answer: Answer; readonly untilMs: number }>();

  get(key: string): Answer | undefined {
    const kept = this.#answers.get(key);
    return kept && kept.untilMs > performance.now() ? kept.answer : undefined;
  }

  keep(key: string, answer: Answer): void {
    this.#answers.delete(key);
    this.#answers.set(key, { answer, untilMs: performance.now() + KEPT_FOR_MS });
    for (const oldest of this.#answers.keys()) {
      if (this.#answers.size <= MOST_KEPT) break;
      this.#answers.delete(oldest);
    }
  }
}

const isPersonal = (property: string): boolean =>
  property === OF_PLAYER.name || property === OF_PLAYER.taken || property.startsWith(seenRecord(''));

export function canonicalStateOf({ relevance }: Analysis, game: Game, asker: Id | undefined): CanonicalState {
  const sketchOf = (player: Id): string => {
    const properties = game.changedProperties(player).filter((name) => !isPersonal(name));
    const held = game.contents(player).map((thing) => game.original(thing));
    return [player !== asker, game.place(player), held, properties.map((name) => name + game.get(player, name))].join();
  };
  const players = [...game.players]
    .map((player) => ({ player, sketch: sketchOf(player) }))
    .sort((a, b) => Number(a.sketch > b.sketch) - Number(a.sketch < b.sketch))
    .map(({ player }) => player);

  const aliases = new Map<unknown, unknown>();
  for (const [rank, player] of players.entries()) {
    aliases.set(player, [rank]);
    for (const [index, thing] of game.contents(player).entries())
      if (thing !== game.original(thing)) aliases.set(thing, [game.original(thing), rank, index]);
  }
  const alias = (value: unknown): unknown => aliases.get(value) ?? value;
  const diceMatter = relevance.variables.covers({ entity: GAME, property: OF_GAME.dice });
  const rows = game.facts().flatMap((fact) => {
    const { entity, property } = fact;
    if (property === undefined) {
      const order = game.isPlayer(entity) ? 0 : fact.placement?.arrival;
      return JSON.stringify([alias(entity), '', alias(fact.placement?.place), order]);
    }
    if (isPersonal(property) || isJournalRecord(fact) || (property === OF_GAME.dice && !diceMatter)) return [];
    return JSON.stringify([alias(entity), property, alias(fact.value)]);
  });
  const key = createHash('sha256')
    .update(`${asker !== undefined}${rows.sort()}`)
    .digest('base64');
  return { key, cast: [...aliases.keys()] as Id[] };
}
