// Keeps passwords and return codes out of the transcript and the history, both of which are stored.
import { distance } from 'fastest-levenshtein';

export const MASK = '••••••••';

/** Each word with what leads up to it. There is no lookbehind, which Safari before 16.4 cannot even read. */
const WORDS = /([\s/.,;]*)([^\s/.,;]+)/g;
/** All the rest of such a line is what the player says. */
const CHAT = /^(?:[':]|(?:say|emote|shout|tell|whisper|reply|note|report)$)/;

/** What stands between each word and its password. "connect wire to bell" is surely meant for the world. */
const NAME_FIRST = /^\s+\S{2,}\s+(?!\s|(?:to|with|and) )(?=\S)/i;
const TAKE_PASSWORDS = { register: /^\s+(?=\S)/, password: /^\s+(?=\S)/, connect: NAME_FIRST, create: NAME_FIRST };

/** A command that is misspelt still has a password after it. */
const isNear = (typed: string, word: string): boolean => distance(typed, word) <= (word.length > 6 ? 2 : 1);

export function withoutPassword(line: string): string {
  let isAfterConjunction = true;
  for (const { 0: whole, 1: lead = '', 2: typed = '', index } of line.matchAll(WORDS)) {
    const opensCommand = isAfterConjunction || /[.,;]/.test(lead);
    isAfterConjunction = /^(?:then|and)$/i.test(typed);
    if (!opensCommand) continue;
    if (CHAT.test(typed.toLowerCase())) break;
    const end = index + whole.length;
    const [, gap] = Object.entries(TAKE_PASSWORDS).find(([word]) => isNear(typed.toLowerCase(), word)) ?? [];
    const between = gap?.exec(line.slice(end))?.[0];
    if (between) return line.slice(0, end) + between + MASK;
  }
  return line;
}

/** Replaces each line that holds the code, in whatever case. */
export function withoutReturnCode(text: string, returnCode: string | undefined): string {
  if (!returnCode) return text;
  const holdsCode = (line: string): boolean => line.toUpperCase().includes(returnCode.toUpperCase());
  const lines = text.split('\n').map((line) => (holdsCode(line) ? 'Your return code is kept under Account.' : line));
  return lines.join('\n');
}
