// Lines that are server commands though they do not look it, and lines that only look it.
import { nameOf } from '../engine/naming.ts';
import { firstWord, fold } from '../world/text.ts';
import type { Sitter } from './memory.ts';
import { firstTarget } from './targets.ts';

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

const OPENS_WITH_A_MARK = /^['"‘“:]/;

/** The line in full, if it is short for something. `commands` are the outer commands that there are. */
export function inFull(line: string, commands: ReadonlySet<string>): string | undefined {
  if (OPENS_WITH_A_MARK.test(line)) return chatInFull(line);
  const [word, rest] = firstWord(line);
  if (line.toLowerCase() === 'afk') return 'emote is away from the keyboard.';
  const command = SHORT_FORMS.get(word.toLowerCase());
  if (!command || !commands.has(command) || /^chat (?:to|with) /i.test(line)) return undefined;
  return command === 'who' ? command : `${command} ${rest}`.trim();
}

function chatInFull(line: string): string | undefined {
  const [, quote, words] = /^(['"‘“]) ?(.+)$/.exec(line) ?? [];
  // A closing mark is optional, and a phone makes both of them curly.
  if (words)
    return `say ${words.replace(quote === '"' || quote === '“' ? /^([^"“”]+)["”]$/ : /^([^'‘’]+)['’]$/, '$1')}`;
  return /^: ?\p{L}{2}/u.test(line) ? `emote ${line.slice(1).trim()}` : undefined;
}

/** The server's words that are also ordinary verbs, and where in what follows each has its noun. */
const ABOUT_A_THING: ReadonlyMap<string, RegExp> = new Map([
  ['follow', /^(.+)$/],
  ['kick', /^(.+)$/],
  ['leave', /^(.+)$/],
  // A setting ends in its value.
  ['set', /^(?!\S+(?: \S+)? (?:on|off|auto)$|\S+ \d+$)(?:fire to )?(.+)$/],
  ['tell', /^(.+?) (?:about|to|that) ./],
  ['whisper', /^(?:to|into) (.+)$/],
  ['who', /^(?:is|are) (.+?)\??$/],
]);
const QUESTION = /^(?:where (?:am|is|are|can|do|does|should|to|now)|who (?:am i|is here))\b/;

/** "kick barrel" and "where am i" are not the server's, unless they name a player of this game. */
export function isAboutTheStory(sitter: Sitter, verb: string, argument: string): boolean {
  const { game } = sitter;
  const isPlayer = (word: string): boolean => [...game.players].some((id) => fold(nameOf(game, id)) === word);
  if (QUESTION.test(`${verb} ${argument}`)) return !isPlayer(argument.replace(/^is |\?$/g, ''));
  const noun = ABOUT_A_THING.get(verb)?.exec(argument)?.[1];
  if (!noun || isPlayer(firstWord(noun)[0])) return false;
  const target = firstTarget(sitter, noun);
  if (verb === 'follow' && game.isPlayer(target?.id ?? '')) return false;
  return verb === 'tell' ? game.kind(target?.id ?? '') === 'character' : target !== undefined;
}
