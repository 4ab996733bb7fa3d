// The journal's secrets. They are kept apart from its entries, so that nothing which reads those can come upon one.

import { z } from 'zod';
import { appendTo } from '../world/collections.ts';
import { plainText } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { GAME, NOBODY } from '../world/world.ts';
import type { Game } from './game.ts';
import { digest, nextNumber, numberedRecords, parsed, shortened } from './journal.ts';
import { SECRET_RECORDS } from './records.ts';

const MOST_SECRETS = 400;
const LONGEST_SECRET = 2000;

const secretSchema = z.object({
  /** A player's id. It is nobody's while the secret waits for the next holder of its role. */
  reader: z.string(),
  /** The role that its reader had on learning it, if any. */
  role: z.string().optional(),
  room: z.string(),
  deed: z.string().transform(plainText),
  detail: z.string().transform(plainText),
});

export type Secret = z.infer<typeof secretSchema>;

interface Kept {
  readonly name: string;
  readonly number: number;
  readonly secret: Secret;
}

const secretFrom = (value: string): Secret | undefined => parsed(secretSchema, value.slice(value.indexOf(' ')));

const recordOf = ({ reader, role = '', detail }: Secret): string =>
  SECRET_RECORDS + digest([reader, role, detail].join('\n'));

function allSecrets(game: Game): Kept[] {
  return numberedRecords(game, SECRET_RECORDS).flatMap(({ name, number, value }) => {
    const secret = secretFrom(value);
    return secret ? { name, number, secret } : [];
  });
}

function store(game: Game, number: number, secret: Secret): void {
  game.set(GAME, recordOf(secret), `${number} ${JSON.stringify(secret)}`);
}

/** At the limit, whoever has the most loses their oldest, so that nobody can crowd out another's. */
export function addSecret(game: Game, whole: Secret): void {
  const secret = { ...whole, detail: shortened(whole.detail, LONGEST_SECRET) };
  if (game.get(GAME, recordOf(secret))) return;
  if (numberedRecords(game, SECRET_RECORDS).length >= MOST_SECRETS) {
    const byReader = new Map<Id, Kept[]>();
    for (const kept of allSecrets(game)) appendTo(byReader, kept.secret.reader, kept);
    const [oldest] = [...byReader.values()].sort((a, b) => b.length - a.length)[0] ?? [];
    if (oldest) game.set(GAME, oldest.name, 0);
  }
  store(game, nextNumber(game), secret);
}

/** One player's secrets, the earliest first. Their numbers are in one series with those of the journal's entries. */
export const secretsOf = (game: Game, reader: Id): Kept[] =>
  reader === NOBODY ? [] : allSecrets(game).filter(({ secret }) => secret.reader === reader);

/** Whose secret a fact holds, if it holds one. */
export function readerOf(game: Game, property: string): Id | undefined {
  return property.startsWith(SECRET_RECORDS) ? secretFrom(game.text(GAME, property))?.reader : undefined;
}

/** Keeps a copy of what a player learnt in a role for its next holder. */
export function bequeathSecrets(game: Game, player: Id, role: string): void {
  for (const { number, secret } of secretsOf(game, player))
    if (secret.role === role) store(game, number, { ...secret, reader: NOBODY });
}

export function inheritSecrets(game: Game, role: string, heir: Id): void {
  for (const { name, number, secret } of allSecrets(game)) {
    if (secret.reader !== NOBODY || secret.role !== role) continue;
    game.set(GAME, name, 0);
    store(game, number, { ...secret, reader: heir });
  }
}

export function forgetSecrets(game: Game, player: Id): void {
  for (const { name } of secretsOf(game, player)) game.set(GAME, name, 0);
}

/** A secret's record, with `rename` applied to its text if it is this player's, or may have been. */
export function withReaderRenamed(value: string, player: Id, rename: (text: string) => string): string {
  const secret = secretFrom(value);
  if (!secret || (secret.reader !== player && secret.reader !== NOBODY)) return value;
  return `${Number.parseInt(value, 10)} ${JSON.stringify({ ...secret, detail: rename(secret.detail) })}`;
}
