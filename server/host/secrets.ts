// Passwords, return codes, game codes and tokens: making them, hashing them and checking them.
import {
  createHash,
  createHmac,
  randomBytes,
  randomInt,
  type ScryptOptions,
  scrypt,
  timingSafeEqual,
} from 'node:crypto';

export const SHORTEST_PASSWORD = 8;

/** No 0, O, 1, I or L, which people mix up when they read a code aloud. */
const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const GAME_CODE_LENGTH = 8;
const RETURN_CODE_LENGTH = 14;
const KEY_BYTES = 32;

function randomCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

export const newGameCode = (): string => randomCode(GAME_CODE_LENGTH);
export const newReturnCode = (): string => randomCode(RETURN_CODE_LENGTH);
export const newToken = (): string => randomBytes(KEY_BYTES).toString('base64url');

export const looksLikeGameCode = (text: string): boolean =>
  text.length === GAME_CODE_LENGTH && /^[a-z\d]+$/i.test(text);

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A return code is random and long, so a fast hash protects it, and a guest need not wait for scrypt. */
export function hashReturnCode(code: string): string {
  return `sha256$${sha256(code.toUpperCase())}`;
}

/** The cost is kept in the hash, so that it can be raised without breaking old ones. */
export async function hashPassword(password: string, cost: number): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', cost, salt, await derive(password, salt, cost)].join('$');
}

export async function verifyPassword(password: string, hash: string): Promise<boolean> {
  const [scheme, cost, salt = '', key = ''] = hash.split('$');
  const [actual, expected] =
    scheme === 'scrypt' ? [await derive(password, salt, Number(cost)), key] : [hashReturnCode(password), hash];
  return actual.length === expected.length && timingSafeEqual(Buffer.from(actual), Buffer.from(expected));
}

function derive(password: string, salt: string, cost: number): Promise<string> {
  const options: ScryptOptions = { N: 2 ** cost, r: 8, p: 1, maxmem: 2 ** (cost + 11) + 2 ** 20 };
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key.toString('base64url')),
    );
  });
}

/**
 * A guest who resumes must be shown their return code again, yet the database must not give it away. So it is stored
 * under a pad that only the token's holder can make. Each token seals one code, once.
 */
export function seal(code: string, token: string): string {
  return padded(Buffer.from(code), token).toString('base64url');
}

export function unseal(sealed: string, token: string): string {
  return padded(Buffer.from(sealed, 'base64url'), token).toString();
}

function padded(bytes: Buffer, token: string): Buffer {
  const pad = createHmac('sha256', token).update('return code').digest();
  return Buffer.from(bytes.map((byte, index) => byte ^ pad.readUInt8(index)));
}
