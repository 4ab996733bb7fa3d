// How the journal and the ending read.

import type { Game } from '../engine/game.ts';
import { type Entry, endingOf, entriesOf, numberedEntries } from '../engine/journal.ts';
import { nameOf } from '../engine/naming.ts';
import { finisherOf, finishOf, hasPartyFallen, hasSeen } from '../engine/players.ts';
import type { Secret } from '../engine/secret-journal.ts';
import { secretsOf } from '../engine/secret-journal.ts';
import type { RichText } from '../protocol/blocks.ts';
import { flattened, joined } from '../protocol/blocks.ts';
import type { JournalEntry } from '../protocol/messages.ts';
import type { EndingState } from '../protocol/state.ts';
import { listOf, wordsOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { NOBODY } from '../world/world.ts';
import { asSeenBy, quotation, secret } from './blocks.ts';
import { predicateOf } from './events.ts';
import { endingTitle } from './views.ts';

/** What a lone player is called. No account may have the name. */
export const LONE_PLAYER = 'You';

export const JOURNAL_COMMAND = {
  usage: 'journal [WORDS]',
  help: 'Read the story so far: who did and learnt what, and where. Add words to search it.',
};

/**
 * The earliest first, with the reader's own secrets among the entries. Anybody who is no player reads as nobody. With
 * `search`, only the entries that have all of its words.
 */
export function journalOf(game: Game, search = '', reader: Id = NOBODY): JournalEntry[] {
  const wanted = wordsOf(search).split(' ');
  const entries = [
    ...numberedEntries(game).map(({ number, entry }) => ({ number, worded: wordEntry(game, entry) })),
    ...secretsOf(game, reader).map(({ number, secret }) => ({ number, worded: wordSecret(game, secret) })),
  ]
    .sort((a, b) => a.number - b.number)
    .map(({ worded }) => worded);
  return search ? entries.filter((entry) => hasWords(wordsOf(flattened(entryText(entry))), wanted)) : entries;
}

const hasWords = (text: string, words: readonly string[]): boolean => words.every((word) => text.includes(word));

function wordSecret(game: Game, { room, deed, detail }: Secret): JournalEntry {
  const text = deed ? sentenceOf({ kind: 'find', who: LONE_PLAYER, deed }) : 'You learn a secret.';
  return { kind: 'find', where: nameOf(game, room) || undefined, text, detail, secret: true };
}

export function wordEntry(game: Game, entry: Entry): JournalEntry {
  const { kind, who, room } = entry;
  const detail = kind === 'ending' ? endingOf(game).text : entry.detail;
  return {
    kind,
    who: who || undefined,
    where: nameOf(game, room) || undefined,
    text: sentenceOf(entry, hasPartyFallen(game)),
    detail: detail || undefined,
  };
}

function sentenceOf({ kind, who, deed }: Pick<Entry, 'kind' | 'who' | 'deed'>, isNoWin = false): string {
  if (kind === 'goal') return `Goal met: ${deed}`;
  const isLone = who === LONE_PLAYER;
  const verdict =
    kind === 'ending' ? (isNoWin ? 'end the story' : 'win the game') : kind === 'death' ? 'come to an end' : '';
  const predicates = [deed, verdict].filter(Boolean).map((each) => predicateOf(each, isLone ? 'second' : 'third'));
  return `${who} ${predicates.join(', and ')}.`;
}

export function entryText({ kind, who, where, text, detail, secret: isSecret }: JournalEntry): RichText {
  const note = [kind === 'goal' && who !== LONE_PLAYER && who, where].filter(Boolean).join(', ');
  return joined(`${text}${note && ` (${note})`}\n`, detail ? [(isSecret ? secret : quotation)(detail)] : '');
}

export function journalText(entries: readonly JournalEntry[], search = ''): RichText {
  if (entries.length > 0)
    return joined(`${search ? 'From the journal' : 'The story so far'}:\n`, ...entries.map(entryText));
  return search ? 'Nothing in the journal has those words.\n' : 'The journal is empty so far.\n';
}

/** Returns undefined until the story has ended for the whole party. */
export function endingState(game: Game, player: Id): EndingState | undefined {
  const by = finisherOf(game);
  if (!by) return undefined;
  const rooms = [game.world.start, ...entriesOf(game).map(({ room }) => room)];
  const route = rooms.filter((room, index) => room !== rooms[index - 1] && hasSeen(game, player, room));
  const finish = finishOf(game);
  const named = finish && { id: finish.id, title: finish.title, others: game.world.endings.size - 1 };
  return { by, text: endingOf(game).text, route, credits: creditsIn(game), ...named };
}

const creditsIn = (game: Game): EndingState['credits'] =>
  endingOf(game).credits.map(({ name, deeds }) => ({ name, deeds: deeds.map((deed) => predicateOf(deed)) }));

/** For anyone who did not read it in their own reply. `text` is for one who has read the rest of it. */
export function endingText(game: Game, text?: string): RichText {
  const { deed, text: whole } = endingOf(game);
  const winner = finisherOf(game);
  const finish = finishOf(game);
  const told = text ?? whole;
  return joined(
    deed && `${sentenceOf({ kind: 'ending', who: winner, deed }, hasPartyFallen(game))}\n`,
    finish ? `${endingTitle(game, finish)}\n` : '',
    told && asSeenBy(winner, told),
    creditsText(game),
  );
}

/** The text is empty for a game that was played alone. */
export function creditsText(game: Game): RichText {
  const lines = creditsIn(game).map(({ name, deeds }) => `${name} ${listOf(deeds) || 'comes along'}.`);
  return lines.length > 0 ? joined('Who did what:\n', [quotation(lines.join('\n'))]) : '';
}
