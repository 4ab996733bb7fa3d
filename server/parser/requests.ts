// The commands that belong to whoever runs the game. A server, `play`, the studio and the checker all read them here.
import { nameOf } from '../engine/naming.ts';
import { firstWord, fold } from '../world/text.ts';
import { type GrammarLine, type ParseContext, RANK, type Request } from './meaning.ts';
import { linesFor } from './patterns.ts';
import { STOCK_WORDS } from './stock-verbs.ts';

const words = (list: string): string[] => list.split(/\s+/);

/** What follows one of these is one utterance, whatever its commas and full stops. */
export const CHAT_COMMANDS: ReadonlySet<string> = new Set(words('say emote shout tell whisper reply'));

/** These are also ordinary verbs, so they are the server's only in the shapes that are given here. */
const SHAPES: Readonly<Record<string, readonly string[]>> = {
  leave: ['leave the? game?'],
  who: ['who', 'users/players/finger/top', "who_is/who's on/online/playing"],
  where: ['where'],
  set: ['set'],
  delete: ['delete account'],
};

const SHORT_FORMS: Readonly<Record<string, string>> = {
  shout: 'chat/gossip/ooc/yell',
  emote: 'pose/me',
  tell: 'page',
  reply: 'r',
  follow: 'group',
  journal: 'recap/history/notes',
  help: 'commands/verbs/instructions/about/info',
  hint: 'hints/clue',
};

export const SERVER_COMMANDS: readonly string[] = [
  ...CHAT_COMMANDS,
  ...Object.keys(SHAPES),
  ...words(`worlds games join new invite hint unstuck respawn restart kick abandon follow unfollow journal onward ignore
    unignore note report save saves restore unsave recover discarded register password options help quit logout`),
  ...words(`announce motd mute unmute ban unban ban-address unban-address close-door open-door bans reports close-report
    look-in reset-code reset published list-world unlist-world remove-world allow-world remove-story back-up`),
];

const request = (name: string, argument = ''): Request => ({ type: 'request', name, argument });

const fixed = (
  patterns: readonly string[],
  name: string,
  argument = '',
  rank: GrammarLine['bestRank'] = RANK.builtIn,
): GrammarLine[] => linesFor(patterns, rank, () => ({ rank, meaning: request(name, argument) }));

function withArgument(patterns: readonly string[], name: string, bestRank: GrammarLine['bestRank']): GrammarLine[] {
  const stock = CHAT_COMMANDS.has(name) ? STOCK_WORDS.get('say')?.verb : undefined;
  return linesFor(patterns, bestRank, (context, { text }) => {
    const alone = stock && ({ type: 'stock', verb: stock, words: name, phrase: text } as const);
    const isForPlayer = ['tell', 'whisper', 'kick', 'follow'].includes(name) && isPlayer(context, firstWord(text)[0]);
    const rank = !text || bestRank === RANK.worldsOwn ? bestRank : isForPlayer ? RANK.builtIn : RANK.freeText;
    return { rank, meaning: { ...request(name, text), isVerbatim: true, alone: name === 'emote' ? undefined : alone } };
  });
}

function isPlayer({ game }: ParseContext, typed: string): boolean {
  const name = fold(typed).replace(/[,:?]$/, '');
  game.work.spend(game.players.size);
  return [...game.players].some((player) => fold(nameOf(game, player)) === name);
}

export const REQUEST_LINES: readonly GrammarLine[] = [
  // Only `mayHoldPassword` says that a line is one of these, as "register the parcel" must set no password.
  ...SERVER_COMMANDS.filter((name) => name !== 'register' && name !== 'password').flatMap((name) => {
    if (SHAPES[name]) return fixed(SHAPES[name], name, name === 'delete' ? 'account' : '');
    // These two are verbs of the engine's as well, but no rule may keep a player from them.
    return withArgument([`${name} TEXT?`], name, name === 'help' || name === 'quit' ? RANK.worldsOwn : RANK.builtIn);
  }),
  ...Object.entries(SHORT_FORMS).flatMap(([name, forms]) => withArgument([`${forms} TEXT?`], name, RANK.synonym)),
  ...linesFor(['set colour/color/width/ascii/screenreader/screen TEXT?'], RANK.builtIn, (_, { line, text }) => ({
    rank: RANK.builtIn,
    meaning: request('set', `${firstWord(line.words)[1]} ${text}`.trim()),
  })),
  ...linesFor(["where_is/where's/where/find TEXT"], RANK.builtIn, (context, { line, text }) => {
    const isKnown = isPlayer(context, text);
    if (!isKnown && (line.words !== 'where' || text.includes(' '))) return undefined;
    return { rank: isKnown ? RANK.builtIn : RANK.freeText, meaning: request('where', text.replace(/\?$/, '')) };
  }),
  ...fixed(["where_is/where's/where_are everyone/everybody/the_others"], 'where'),
  ...fixed(['afk'], 'emote', 'is away from the keyboard.', RANK.synonym),
  ...fixed(['socials/emotes/gestures'], 'help', 'socials', RANK.synonym),
  ...fixed(['give me a hint/clue', 'i need/want a hint/clue', 'get/have a hint'], 'hint', '', RANK.synonym),
];

/** For a line that no game reads: one in the lobby, or one with a slash. Any word may then be a command's name. */
export function readRequest(line: string): Request {
  const [word, argument] = firstWord(asChat(line) ?? line.replace(/^\//, ''));
  const typed = word.toLowerCase();
  const [name = typed] = Object.entries(SHORT_FORMS).find(([, forms]) => forms.split('/').includes(typed)) ?? [];
  return request(name, argument);
}

/** The command that a leading quotation mark or colon stands for. */
export function asChat(line: string): string | undefined {
  const [, quote, said] = /^(['"‘“])\s*(.+)$/.exec(line) ?? [];
  // A closing mark is optional, and a phone makes both of them curly.
  if (said) return `say ${said.replace(quote === '"' || quote === '“' ? /^([^"“”]+)["”]$/ : /^([^'‘’]+)['’]$/, '$1')}`;
  return /^: ?\p{L}{2}/u.test(line) ? `emote ${line.slice(1).trim()}` : undefined;
}
