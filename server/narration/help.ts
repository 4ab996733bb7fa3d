// Help: one screen of the verbs that the world offers, and topics behind it.
import { offeredVerbs, rulebookOf } from '../engine/rulebook.ts';
import type { Verb } from '../engine/verb.ts';
import { SOCIALS } from '../parser/socials.ts';
import { STOCK_WORDS } from '../parser/stock-verbs.ts';
import { fold, listOf } from '../world/text.ts';
import type { World } from '../world/world.ts';
import { asLines } from './views.ts';

export interface HelpLayout {
  /** More entries for the list, from whoever runs the game. */
  readonly extras?: readonly string[];
  /** A longer list is run together, so that it fits the screen. */
  readonly mostLines?: number;
}

const WIDTH = 76;

/** Each topic's own name comes first. The rest are words that it explains. */
const TOPICS: readonly { readonly words: readonly string[]; readonly lines: readonly string[] }[] = [
  {
    words: ['things', 'nouns', 'all', 'it', 'them', 'except'],
    lines: [
      'Any part of a name will do: get rusty key, x lam.',
      'Several at once: get lamp and key, put all in bag, drop all but key.',
      'What you last named: it, them, him, her. You are "me".',
      'One of two alike: second crate, 2.crate, north door, player Pim.',
      'When asked which you meant, answer with a word of its name, or a number.',
    ],
  },
  {
    words: ['moving', 'movement', 'back', 'go to', 'enter', 'exit', 'brief', 'verbose'],
    lines: [
      'Type an exit, or n, s, e, w, ne, u, d and so on. Also: enter, exit, upstairs.',
      'back: retrace a step.',
      'go to ROOM: walk to a room that you have seen. It stops if anything happens.',
      'look north: see where a way leads.',
      'brief: skip the text of rooms that you have seen. verbose: show it again.',
    ],
  },
  {
    words: ['chains', 'again', 'then'],
    lines: [
      'Join commands with a comma, a full stop, a semicolon or "then": n; get lamp.',
      'again: repeat the last one.',
    ],
  },
  {
    words: ['undo'],
    lines: [
      'undo: take back your last change, or a death. Repeat it to go further back.',
      'You cannot undo a win, or go back past a change that another player made.',
    ],
  },
  {
    words: ['socials', 'social', 'emotes', ...SOCIALS],
    lines: [
      'Gestures, alone or to somebody, as in wave or hug Bo:',
      ...runTogether(SOCIALS),
      `On a server, 'hello is short for say hello, and :waves for emote waves.`,
    ],
  },
];

export const TOPICS_LINE = `Type help and a command, or a topic: ${TOPICS.map(({ words }) => words[0]).join(', ')}.`;

/** The help on a topic, which needs no game. */
export function topicText(topic: string): string | undefined {
  const word = fold(topic);
  if (word === 'topics') return `${TOPICS_LINE}\n`;
  const lines = TOPICS.find(({ words }) => words.includes(word))?.lines;
  return lines && asLines(lines);
}

/** Past this many, a world's own verbs are still understood, but are not sent for completion. */
const MOST_VERBS_SENT = 100;

const verbWords = new WeakMap<World, readonly string[]>();

/** The first spelling of each verb that a world offers. */
export function verbWordsOf(world: World): readonly string[] {
  const words =
    verbWords.get(world) ?? [...new Set(offeredVerbs(world).map(({ words }) => words[0]))].slice(0, MOST_VERBS_SENT);
  verbWords.set(world, words);
  return words;
}

export function helpText(world: World, topic: string, { extras = [], mostLines = 20 }: HelpLayout = {}): string {
  const { verbs, openPhrases } = rulebookOf(world);
  // Phrases that must be typed whole are left out, as they would give puzzles away.
  const phrases = [...openPhrases.values()].flat().map(({ words }) => words);
  if (!topic) {
    const entries = [
      ...new Set([...offeredVerbs(world).map(usage), ...phrases.map((words) => `${words} ...`), ...extras]),
    ];
    const lines =
      entries.length > mostLines ? [...runTogether(entries), TOPICS_LINE] : entries.map((entry) => `  ${entry}`);
    return asLines(['You can run the following commands:', ...lines]);
  }

  const word = fold(topic).replace(/^(?:combat|fighting)$/, 'attack');
  const verb = verbs.find(({ name }) => name === word) ?? verbs.find(({ words }) => words.includes(word));
  if (verb) {
    const spellings = verb.words.length > 1 ? [`You may type ${listOf(verb.words, 'or')}.`] : [];
    return asLines([verb.help, ...spellings, ...(verb.name === 'help' ? [TOPICS_LINE] : [])]);
  }
  if (phrases.includes(word)) return `${word} THING: one of this world's own verbs.\n`;
  const stock = STOCK_WORDS.has(word) && `${word}: it is understood, but does something only where a world says so.\n`;
  const advice = world.thingByName.has(word) ? ' To learn about anybody or anything, talk to them or examine it.' : '';
  return topicText(word) ?? (stock || `There is no help on "${topic}". Type help for the list of commands.${advice}\n`);
}

function usage(verb: Verb): string {
  return verb.x || verb.takesWord === 'exit' ? `${verb.words[0]} ...` : verb.words[0];
}

/** An indented list, with as many to a line as fit. */
export function runTogether(entries: readonly string[]): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const last = lines.pop();
    if (last === undefined) lines.push(`  ${entry}`);
    else if (last.length + entry.length + 2 > WIDTH) lines.push(`${last},`, `  ${entry}`);
    else lines.push(`${last}, ${entry}`);
  }
  return lines;
}
