// The story so far: adding to it, reading it back, and the recap for one who joins or returns.

import { ERASED_NAME } from '../../../engine/anonymity.ts';
import type { RichText } from '../../../protocol/blocks.ts';
import { allOf, joined } from '../../../protocol/blocks.ts';
import type { TranscribedTurn } from '../../../store/story-history.ts';
import { squeeze } from '../../../world/text.ts';
import type { Context } from '../../core/context.ts';
import type { Exchange } from '../../core/exchange.ts';
import type { Player } from '../../core/player.ts';
import type { RunningGame } from '../../core/running-game.ts';

/** About sixty times the length of a classic story, played straight through. */
const MOST_CHARACTERS_KEPT = 4_000_000;
/** A page must fit well within what a slow connection may have unsent. */
const CHARACTERS_IN_A_PAGE = 100_000;
const MOST_RECOUNTED = { turns: 8, characters: 4000 };

export function transcribe(
  { store }: Context,
  { id }: RunningGame,
  by: Player | undefined,
  typed: string | null,
  passage: RichText,
): number {
  return store.storyHistory.transcribe(id, { account: by?.account.id ?? null, typed, passage }, MOST_CHARACTERS_KEPT);
}

/** Who typed what, and the answer. */
export function turnText({ who, typed, passage }: Omit<TranscribedTurn, 'start'>): RichText {
  if (typed === null) return passage;
  const [name, line] = [who ?? ERASED_NAME, squeeze(typed)];
  return joined([{ form: 'typed', who: name, line, text: `${`${name}> ${line}`.trimEnd()}\n` }], passage);
}

const turnsText = (turns: readonly TranscribedTurn[]): RichText =>
  allOf(turns.flatMap((turn, index) => [index > 0 ? '\n' : '', turnText(turn)]));

/** The last few turns from `from` on. Those before the latest restart or restore are another story, and left out. */
export function recapOf({ store }: Context, { id }: RunningGame, heading: string, from = 0): RichText {
  const latest = store.storyHistory.latest(id, from, MOST_RECOUNTED.turns);
  const end = store.storyHistory.length(id);
  const beginning = latest.findLastIndex(({ typed }) => typed === null);
  const turns = latest.filter(
    ({ start }, index) =>
      index >= beginning && (end - start <= MOST_RECOUNTED.characters || index === latest.length - 1),
  );
  if (turns.at(-1)?.typed === null) return turnsText(turns);
  const isWhole = turns[0]?.start === from || turns[0]?.typed === null;
  return joined(`${heading}${isWhole ? '' : ' (type transcript for all of it)'}:\n\n`, turnsText(turns));
}

/** The transcript as plain text, in pieces that are each quick to read from the store. */
export function pagesOf({ store }: Context, game: number): { readonly count: number; read(page: number): RichText } {
  const end = store.storyHistory.length(game);
  const pageAt = (offset: number): number => Math.floor(Math.max(0, offset) / CHARACTERS_IN_A_PAGE);
  const first = pageAt(end - MOST_CHARACTERS_KEPT);
  return {
    count: pageAt(store.storyHistory.latest(game, 0, 1)[0]?.start ?? 0) - first + 1,
    read(page) {
      const from = (first + page - 1) * CHARACTERS_IN_A_PAGE;
      return turnsText(store.storyHistory.between(game, from, from + CHARACTERS_IN_A_PAGE));
    },
  };
}

export function showTranscript(exchange: Exchange, { id }: RunningGame, typed: string): void {
  const { count, read } = pagesOf(exchange.context, id);
  const page = /^[1-9]\d*$/.test(typed) ? Math.min(Number(typed), count) : count;
  exchange.write(read(page));
  if (count > 1) exchange.say(`\nThat was page ${page} of ${count}. Type transcript and a number for another.`);
  exchange.cost += Math.floor(exchange.text.length / MOST_RECOUNTED.characters);
}
