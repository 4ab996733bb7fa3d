// Passwords, return codes, game codes and tokens: making them, hashing them and checking them.
import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  randomInt,
  type ScryptOptions,
  scrypt,
  timingSafeEqual,
} from 'node:crypto';

export const SHORTEST_PASSWORD = 8;

/** The characters of codes. There is no 0, O, 1, I or L, which people mix up when they read a code aloud. */
const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const GAME_CODE_LENGTH = 8;
const RETURN_CODE_LENGTH = 14;
const KEY_BYTES = 32;
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;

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

/** Compares in constant time, so that the delay does not tell how much of a guess was right. */
export function isSameSecret(typed: string, secret: string): boolean {
  const digest = (text: string): Buffer => Buffer.from(sha256(text.normalize('NFKC')));
  return timingSafeEqual(digest(typed), digest(secret));
}

/** A return code is random and long, so a fast hash protects it, and a guest need not wait for scrypt. */
export function hashReturnCode(code: string): string {
  return `sha256$${sha256(asIssued(code))}`;
}

/** A code is shown in groups, and may be typed in any case. */
export const asIssued = (code: string): string => code.replace(/[\s-]/g, '').toUpperCase();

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

/** A guest who resumes must be shown their return code again, so it is stored under a key that only the token gives. */
export function seal(code: string, token: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyOf(token), nonce);
  const body = Buffer.concat([cipher.update(code), cipher.final()]);
  return [nonce, body, cipher.getAuthTag()].map((part) => part.toString('base64url')).join('$');
}

export function unseal(sealed: string, token: string): string {
  const key = keyOf(token);
  const [first = Buffer.of(), body, tag] = sealed.split('$').map((part) => Buffer.from(part, 'base64url'));
  // Release 0.1.0 stored one part: the code, with the key as a one-time pad.
  if (!body || !tag) return Buffer.from(first.map((byte, index) => byte ^ key.readUInt8(index))).toString();
  const decipher = createDecipheriv(CIPHER, key, first).setAuthTag(tag);
  return Buffer.concat([decipher.update(body), decipher.final()]).toString();
}

const keyOf = (token: string): Buffer => createHmac('sha256', token).update('return code').digest();
