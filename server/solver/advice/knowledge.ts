// Who knows which secret: those who have been shown it, and those whom one of them has told.

import { holdsFor, textFor } from '../../engine/conditions.ts';
import type { Game } from '../../engine/game.ts';
import { the } from '../../engine/naming.ts';
import { roleOf } from '../../engine/players.ts';
import { wordsOf } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { roomName } from '../relaxation/explain.ts';
import type { Secret } from './secrets.ts';
import type { Teller } from './tellers.ts';

/** Something that a player has looked at, and by which verb. */
export interface Study {
  readonly verb: string;
  readonly thing: Id;
  readonly by: Id;
}

/** A line of chat that a player has been sent. */
export interface Heard {
  readonly from: Id;
  readonly words: string;
  /** What its speaker had looked at by then. Words that came before they learnt a secret did not tell it. */
  readonly studied?: readonly Omit<Study, 'by'>[];
}

export interface Memories {
  readonly studied?: readonly Study[];
  /** For each player who can be talked to, the latest that they have heard. */
  readonly heard?: Readonly<Record<Id, readonly Heard[] | undefined>>;
}

export interface Knower {
  readonly player: Id;
  /** Where they learnt it, as in "the ledger". */
  readonly source: string;
  readonly teller: Teller;
  /** What they must say to pass it on. */
  readonly gist: readonly string[];
}

const isShownBy = ({ verb, source }: Teller, studied: Heard['studied'] = []): boolean =>
  !verb || studied.some((study) => study.thing === source && study.verb === verb);

/** Those who have been shown a secret. Where it is not told by looking at a thing, all who may have been. */
export function knowersOf(game: Game, secret: Secret, { studied = [] }: Memories): Knower[] {
  return [...game.players].flatMap((player) => {
    const own = studied.filter(({ by }) => by === player);
    const teller = secret.tellers.find((each) => {
      const { role, conditions } = each;
      const isTheirs = role === undefined || roleOf(game, player)?.id === role;
      return isShownBy(each, own) && isTheirs && conditions.every((condition) => holdsFor(game, player, condition));
    });
    if (!teller) return [];
    const parts = secret.partsOf(teller);
    const gist = (parts.length > 0 ? parts : [teller.text]).map((part) => textFor(game, player, part));
    return { player, teller, source: sourceOf(game, teller), gist: [...new Set(gist)] };
  });
}

export function sourceOf(game: Game, { source, role }: Teller): string {
  if (source === undefined) return role === undefined ? 'the story' : 'the briefing';
  return game.kind(source) === 'room' ? roomName(game, source) : the(game, source);
}

export function knows(player: Id, knowers: readonly Knower[], { heard }: Memories): boolean {
  return knowers.some(({ player: knower, teller, gist }) => {
    const lines = (heard?.[player] ?? []).filter(({ from, studied }) => from === knower && isShownBy(teller, studied));
    const said = lines.map(({ words }) => wordsOf(words));
    return knower === player || gist.every((part) => ` ${said.join(' ')} `.includes(` ${wordsOf(part)} `));
  });
}
