// The journal: the story so far. It is kept among the game's facts, so it is committed, saved and undone with them.
// Each entry is a record of its own and nothing counts them, so taking one back leaves the others whole.

import { z } from 'zod';
import { plainText } from '../world/text.ts';
import { GAME, type Id } from '../world/world.ts';
import type { Fact } from './fact.ts';
import type { Game } from './game.ts';
import { nameOf } from './naming.ts';
import { JOURNAL_RECORDS, SECRET_RECORDS } from './records.ts';

export const JOURNAL_LIMITS = { entries: 200, deedCharacters: 120, detailCharacters: 600, endingCharacters: 8000 };

/** The prefix of each entry's record on the game, before its digest. The value is its number, a space, and its JSON. */
const ENTRY_RECORDS = `${JOURNAL_RECORDS}entry `;
/** The game's record of its ending, which is kept whole and outlasts the entries. */
const ENDING_RECORD = `${JOURNAL_RECORDS}ending`;
/** On a player: their weightiest deeds among the entries that have made way, as JSON. */
const CREDITS_RECORD = `${JOURNAL_RECORDS}credits`;
/** On a player: the number of the first entry that was made while they were away. */
const UNREAD_RECORD = `${JOURNAL_RECORDS}unread`;

// Journal records are stored in these shapes. A save file may have been edited, so they are checked as they are read.
const text = z.string().transform(plainText);
const entrySchema = z.object({
  kind: z.enum(['deed', 'find', 'talk', 'goal', 'death', 'ending']),
  /** A player's name, as they may have gone for good. Empty for what the world did by itself. */
  who: text,
  room: z.string(),
  /** As a command: "wind the winch". For a goal, its text. */
  deed: text,
  detail: text,
});
const endingSchema = z.object({
  text,
  /** The command that won, if one did. */
  deed: text,
  credits: z.array(z.object({ name: text, deeds: z.array(text) })),
});

const creditsSchema = z.array(entrySchema.pick({ kind: true, deed: true }));

type Credit = z.infer<typeof creditsSchema>[number];
export type Entry = z.infer<typeof entrySchema>;
export type StoredEnding = z.infer<typeof endingSchema>;

/** What is learnt once is known to all, whoever hears or finds it again. */
const SHARED_KINDS: ReadonlySet<Entry['kind']> = new Set(['find', 'talk', 'goal']);

/** Of the entries that a player is credited with, the weightiest first. */
const CREDITED: readonly Entry['kind'][] = ['ending', 'deed', 'talk', 'find'];
const MOST_CREDITED = { players: 16, deeds: 5 };

/** Returns the entry's number, or nothing if it is there already. At the limit, the oldest makes way. */
export function addEntry(game: Game, { kind, who, room, ...words }: Entry): number | undefined {
  const deed = shortened(words.deed, JOURNAL_LIMITS.deedCharacters);
  const detail = shortened(words.detail, JOURNAL_LIMITS.detailCharacters);
  const key = ENTRY_RECORDS + digest([kind, SHARED_KINDS.has(kind) ? '' : who + room, deed, detail].join('\n'));
  if (game.get(GAME, key) && kind !== 'death') return undefined;
  const records = numberedRecords(game, ENTRY_RECORDS);
  const number = nextNumber(game);
  if (records[0] && records.length >= JOURNAL_LIMITS.entries) retire(game, records[0]);
  const entry: Entry = { kind, who, room, deed, detail };
  game.set(GAME, kind === 'death' ? `${key} ${number}` : key, `${number} ${JSON.stringify(entry)}`);
  return number;
}

/** Drops an entry from the journal, and keeps its author's credit for it. */
function retire(game: Game, { name, value }: { name: string; value: string }): void {
  const entry = entryFrom(value);
  const author = [...game.players].find((player) => nameOf(game, player) === entry?.who);
  game.set(GAME, name, 0);
  if (!entry || author === undefined) return;
  const credits = weightiest([...retiredCredits(game, author), { kind: entry.kind, deed: entry.deed }]);
  game.set(author, CREDITS_RECORD, credits.length > 0 ? JSON.stringify(credits) : 0);
}

const retiredCredits = (game: Game, player: Id): Credit[] =>
  parsed(creditsSchema, game.text(player, CREDITS_RECORD)) ?? [];

const isCredit = ({ kind, deed }: Credit): boolean =>
  deed !== '' && CREDITED.includes(kind) && (kind === 'ending' || !deed.startsWith('go '));

/** The few that are worth a mention, in the order given. Of equals, the later are chosen. */
function weightiest(credits: readonly Credit[]): Credit[] {
  const chosen = credits
    .filter(isCredit)
    .reverse()
    .sort((a, b) => CREDITED.indexOf(a.kind) - CREDITED.indexOf(b.kind))
    .slice(0, MOST_CREDITED.deeds);
  return credits.filter((credit) => chosen.includes(credit));
}

/** Who did what, over the whole game. Nobody, in a game that was played alone. */
export function creditsOf(game: Game): StoredEnding['credits'] {
  if (game.players.size < 2) return [];
  const entries = entriesOf(game).filter(isCredit);
  const members = new Map([...game.players].map((id) => [nameOf(game, id), retiredCredits(game, id)]));
  const byMerit = [...members].sort(([, a], [, b]) => b.length - a.length).map(([name]) => name);
  const names = new Set([...entries.map(({ who }) => who).reverse(), ...byMerit]);
  return [...names].slice(0, MOST_CREDITED.players).map((name) => {
    const own = [...(members.get(name) ?? []), ...entries.filter(({ who }) => who === name)];
    return { name, deeds: [...new Set(weightiest(own).map(({ deed }) => deed))] };
  });
}

/** A record's value, with `rename` applied to whatever in it is by or about this author. */
export function withAuthorRenamed(
  property: string,
  value: string,
  author: string,
  rename: (text: string) => string,
): string {
  const entry = property.startsWith(ENTRY_RECORDS) ? entryFrom(value) : undefined;
  if (entry?.who === author) {
    const renamed: Entry = { ...entry, who: rename(author), detail: rename(entry.detail) };
    return `${Number.parseInt(value, 10)} ${JSON.stringify(renamed)}`;
  }
  const ending = property === ENDING_RECORD ? parsed(endingSchema, value) : undefined;
  if (!ending?.credits.some(({ name }) => name === author)) return value;
  const credits = ending.credits.map((credit) => ({ ...credit, name: rename(credit.name) }));
  return JSON.stringify({ ...ending, text: rename(ending.text), credits });
}

/** The journal's entries from a number on, the earliest first. */
export function entriesOf(game: Game, firstNumber = 0): Entry[] {
  return numberedEntries(game).flatMap(({ number, entry }) => (number >= firstNumber ? entry : []));
}

export function numberedEntries(game: Game): { readonly number: number; readonly entry: Entry }[] {
  return numberedRecords(game, ENTRY_RECORDS).flatMap(({ number, value }) => {
    const entry = entryFrom(value);
    return entry ? { number, entry } : [];
  });
}

/** The entry that a fact holds, if it holds one. */
export function entryIn(fact: Fact): Entry | undefined {
  const value = fact.property?.startsWith(ENTRY_RECORDS) && 'value' in fact ? String(fact.value ?? '') : '';
  return value ? entryFrom(value) : undefined;
}

const entryFrom = (value: string): Entry | undefined => parsed(entrySchema, value.slice(value.indexOf(' ')));

/** Notes that a player was not there to read an entry. */
export function markUnread(game: Game, player: Id, number: number): void {
  // After an undo, numbers are used again.
  game.set(player, UNREAD_RECORD, Math.min(game.number(player, UNREAD_RECORD) || number, number));
}

/** The entries since a player was last there, which then count as read. */
export function takeUnread(game: Game, player: Id): Entry[] {
  const firstNumber = game.number(player, UNREAD_RECORD);
  game.set(player, UNREAD_RECORD, 0);
  return firstNumber ? entriesOf(game, firstNumber) : [];
}

export function keepEnding(game: Game, ending: StoredEnding): void {
  const text = shortened(ending.text, JOURNAL_LIMITS.endingCharacters);
  const deed = shortened(ending.deed, JOURNAL_LIMITS.deedCharacters);
  game.set(GAME, ENDING_RECORD, JSON.stringify({ ...ending, text, deed }));
}

/** Each game's ending is parsed only once, as every State of a won game holds it. */
const endingsRead = new WeakMap<Game, { readonly json: string; readonly ending: StoredEnding }>();

/** How a game was won. It is blank in a game that was won before there were journals. */
export function endingOf(game: Game): StoredEnding {
  const json = game.text(GAME, ENDING_RECORD);
  const known = endingsRead.get(game);
  if (known?.json === json) return known.ending;
  const ending = parsed(endingSchema, json) ?? { text: '', deed: '', credits: [] };
  endingsRead.set(game, { json, ending });
  return ending;
}

export function nextNumber(game: Game): number {
  const numberOf = (name: string): number => Number.parseInt(game.text(GAME, name), 10) || 0;
  const isNumbered = (name: string): boolean => name.startsWith(ENTRY_RECORDS) || name.startsWith(SECRET_RECORDS);
  return (
    game.changedProperties(GAME).reduce((last, name) => (isNumbered(name) ? Math.max(last, numberOf(name)) : last), 0) +
    1
  );
}

export function numberedRecords(game: Game, prefix: string): { name: string; number: number; value: string }[] {
  const names = game.changedProperties(GAME);
  game.work.spend(names.length);
  return names
    .filter((name) => name.startsWith(prefix))
    .map((name) => {
      const value = game.text(GAME, name);
      return { name, value, number: Number.parseInt(value, 10) || 0 };
    })
    .sort((a, b) => a.number - b.number);
}

export function parsed<Shape>(schema: z.ZodType<Shape>, json: string): Shape | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** 32-bit FNV-1a. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
