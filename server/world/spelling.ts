// Guesses what a mistyped word was meant to be.
import { distance } from 'fastest-levenshtein';

/** The known word that a mistyped one is closest to, if any is close. */
export function nearestWord(typed: string, known: readonly string[]): string | undefined {
  if (typed.length < 3) return undefined;
  const letters = (word: string): string => [...word].sort().join('');
  // Two swapped letters are one slip, though they are two edits.
  const slips = (word: string): number => Math.min(distance(typed, word), letters(typed) === letters(word) ? 1 : 3);
  const allowed = typed.length > 5 ? 2 : 1;
  const near = known.filter(
    (word) => word !== typed && word.length > 1 && Math.abs(word.length - typed.length) <= allowed,
  );
  return near.filter((word) => slips(word) <= allowed).sort((a, b) => slips(a) - slips(b))[0];
}

const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** Like `nearestWord`, but only for a slip of the finger: most near misses, such as "sit" for "hit", are other words. */
export function likelySlipFor(typed: string, known: readonly string[]): string | undefined {
  return nearestWord(
    typed,
    known.filter((word) => couldSlip(word, typed)),
  );
}

function couldSlip(word: string, typed: string): boolean {
  if (Math.abs(word.length - typed.length) > 2) return false;
  const at = [...word].findIndex((letter, index) => letter !== typed[index]);
  const [meant = '', struck = ''] = [word[at], typed[at]];
  if (at >= 0 && word.slice(at) === `${typed[at + 1]}${struck}${typed.slice(at + 2)}`) return true;
  if (at === 0 || typed.length < 4) return typed.length === 3 && word.length === 4 && at > 0;
  if (typed.length !== word.length) return true;
  // Two wrong letters make another word, as "unhook" is beside "unlock".
  return typed.length > 5 ? distance(word, typed) === 1 : areNeighbours(meant, struck);
}

function areNeighbours(...letters: [string, string]): boolean {
  const [a, b] = letters.map((letter) => {
    const row = KEYBOARD.findIndex((keys) => keys.includes(letter));
    // Each row sits about half a key to the right of the one above.
    return { row, column: (KEYBOARD[row] ?? '').indexOf(letter) + row / 2 };
  });
  return a !== undefined && b !== undefined && Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
}
