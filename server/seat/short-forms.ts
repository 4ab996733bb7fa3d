// Other ways of typing a server command, as the players of other MUDs know them.
import { firstWord } from '../world/text.ts';

const SHORT_FORMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    shout: ['chat', 'gossip', 'ooc', 'yell'],
    emote: ['pose', 'me'],
    tell: ['page'],
    reply: ['r'],
    who: ['users', 'players', 'finger', 'top'],
    follow: ['group'],
    journal: ['recap', 'history', 'notes'],
    help: ['commands', 'verbs', 'instructions', 'about', 'info'],
    hint: ['hints', 'clue'],
  }).flatMap(([command, words]) => words.map((word) => [word, command] as const)),
);

/** The line in full, if it is short for something. `commands` are the outer commands that there are. */
export function inFull(line: string, commands: readonly string[]): string | undefined {
  const [, quote, words] = /^(['"‘“]) ?(.+)$/.exec(line) ?? [];
  // A closing mark is optional, and a phone makes both of them curly.
  if (words)
    return `say ${words.replace(quote === '"' || quote === '“' ? /^([^"“”]+)["”]$/ : /^([^'‘’]+)['’]$/, '$1')}`;
  if (/^: ?\p{L}{2}/u.test(line)) return `emote ${line.slice(1).trim()}`;
  const [word, rest] = firstWord(line);
  if (line.toLowerCase() === 'afk') return 'emote is away from the keyboard.';
  const command = SHORT_FORMS.get(word.toLowerCase());
  if (!command || !commands.includes(command) || /^chat (?:to|with) /i.test(line)) return undefined;
  return command === 'who' ? command : `${command} ${rest}`.trim();
}
