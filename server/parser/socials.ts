// Gestures. On a server each is an emote, so all that limits chat limits them.

import { firstWord } from '../world/text.ts';
import { thirdPerson } from './english.ts';
import type { GrammarLine, Meaning, Referent } from './meaning.ts';
import { problemAt, RANK, remarkAt } from './meaning.ts';
import { linesFor } from './patterns.ts';
import { isPerson } from './pronouns.ts';
import { anyReferent } from './resolver.ts';

/** How each reads alone, if it can be done alone, and with somebody, who is `$`. */
// biome-ignore format: a row to a line keeps it a table
const GESTURES: Record<string, readonly [alone: string, atSomebody: string]> = {
  agree: ['agree', 'agree with $'], apologise: ['apologise', 'apologise to $'], apologize: ['apologize', 'apologize to $'],
  applaud: ['applaud', 'applaud $'], beckon: ['beckon', 'beckon to $'], blush: ['blush', 'blush at $'],
  bow: ['bow', 'bow to $'], cheer: ['cheer', 'cheer $ on'], chuckle: ['chuckle', 'chuckle at $'],
  clap: ['clap', 'clap for $'], comfort: ['', 'comfort $'], cough: ['cough', 'cough at $'],
  cuddle: ['', 'cuddle $'], embrace: ['', 'embrace $'], congratulate: ['', 'congratulate $'],
  glare: ['glare', 'glare at $'], growl: ['growl', 'growl at $'], sneeze: ['sneeze', 'sneeze at $'],
  cry: ['cry', 'cry on $'], curtsey: ['curtsey', 'curtsey to $'], dance: ['dance', 'dance with $'],
  frown: ['frown', 'frown at $'], gasp: ['gasp', 'gasp at $'], giggle: ['giggle', 'giggle at $'],
  greet: ['greet everyone', 'greet $'], grin: ['grin', 'grin at $'], groan: ['groan', 'groan at $'],
  highfive: ['', 'give $ a high five'], hug: ['', 'hug $'], kiss: ['blow a kiss', 'blow $ a kiss'],
  laugh: ['laugh', 'laugh with $'], nod: ['nod', 'nod to $'], nudge: ['', 'nudge $'],
  point: ['point', 'point at $'], salute: ['salute', 'salute $'], shiver: ['shiver', 'shiver beside $'],
  shrug: ['shrug', 'shrug at $'], sigh: ['sigh', 'sigh at $'], smile: ['smile', 'smile at $'],
  thank: ['thank everyone', 'thank $'], wave: ['wave', 'wave to $'], wink: ['wink', 'wink at $'],
  yawn: ['yawn', 'yawn at $'],
};

export const SOCIALS: readonly string[] = Object.keys(GESTURES);

/** What follows "You", or nothing if it needs somebody to do it to. */
export function gesture(word: string, name: string): string {
  const [alone = '', atSomebody = ''] = Object.hasOwn(GESTURES, word) ? (GESTURES[word] ?? []) : [];
  return name ? atSomebody.replace('$', () => name) : alone;
}

/** The words of the emote that shows a gesture to the room. */
export function emoteOf(doing: string): string {
  const [verb, rest] = firstWord(doing);
  return `${`${thirdPerson(verb)} ${rest}`.trim()}.`;
}

export function gesturing(doing: string, x: Referent | undefined): Meaning {
  return { type: 'request', name: 'emote', argument: emoteOf(doing), alone: { type: 'gesture', doing, x } };
}

export const SOCIAL_LINES: readonly GrammarLine[] = SOCIALS.flatMap((word) => {
  const start = word === 'thank' ? 'thank/thanks/thank_you' : word;
  const patterns = [
    `${start} all/everyone/everybody/goodbye/hello/hands/head/very_much/so_much/a_lot/my_hand/my_hands/my_head?`,
    `${start} to/at/with/for? X`,
  ];
  return linesFor(patterns, RANK.stock, (context, clause) => {
    const x = clause.x ? anyReferent(context, clause.x) : undefined;
    if (x?.type === 'absent') return remarkAt(RANK.outOfReach, { type: 'absent', x });
    if (clause.x && !x) return problemAt(RANK.notFound, { type: 'not-here', noun: clause.x });
    // "wave wand" and "point gun at door" are not gestures.
    const isWielding = (word === 'wave' || word === 'point') && clause.line.words === word;
    if (isWielding && x && !(x.id && isPerson(context.game, x.id))) return undefined;
    const doing = gesture(word, x && x.id !== context.actor ? x.name : '');
    if (doing) return { rank: RANK.stock, meaning: gesturing(doing, x) };
    const waiting = { ...clause, line: { ...clause.line, parts: [word, 'X'] } };
    return problemAt(RANK.noNoun, {
      type: 'missing',
      clause: waiting,
      slot: 'x',
      question: `Whom do you want to ${word}?`,
    });
  });
});
