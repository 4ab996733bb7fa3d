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
