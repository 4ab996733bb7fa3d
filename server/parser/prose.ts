// What a world's text mentions. Prose is searched so that a noun is not denied, and never to move a player.

import { descriptionFor } from '../engine/conditions.ts';
import { nameOf } from '../engine/naming.ts';
import type { Perception } from '../engine/perception.ts';
import { COSTS } from '../engine/work.ts';
import { squeeze, wordsOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { FUNCTION_WORDS, stemOf } from './english.ts';
import { foldAnyScript } from './nouns.ts';

/** These are everywhere, whether or not the text says so. */
const EVERYWHERE =
  /^(?:floor|ground|walls?|ceiling|roof|sky|air|surroundings|corners?|sides?|edge|shadows?|view|room|place|area|dark(?:ness)?|dust|dirt)$/;
export const OF_ONESELF =
  /^(?:hands?|fingers?|arms?|legs?|feet|foot|head|face|nose|eyes?|ears?|mouth|hair|breath|clothes|pockets?)$/;
/** Where one of these is only scenery, the player probably wants an exit. */
export const A_WAY = /(?:door|gate|hatch|stair|staircase|ladder|entrance|portcullis|\b(?:pad)?lock|\bstep)(?:s|way)?$/i;
/** Parts that go without saying, after the things that have them. */
const PARTS: readonly (readonly [wholes: string, parts: RegExp])[] = [
  ['tree forest orchard bush hedge', /^(?:branch(?:es)?|twigs?|leaf|leaves|bark|trunk|roots?)$/],
  ['door gate hatch', /^(?:handle|knob|hinges?|frame|doorway|latch)$/],
  ['book diary notebook logbook ledger journal almanac tome newspaper', /^(?:pages?|cover|spine)$/],
  ['window', /^(?:glass|panes?|sill|windowsill|frame)$/],
  ['house cottage inn shop church', /^(?:doors?|windows?)$/],
  ['river stream sea lake pond harbour', /^(?:water|surface|bank|shore|reflection|ripples?)$/],
  ['fire hearth fireplace grate', /^(?:fire|flames?|smoke|ash(?:es)?|embers|chimney)$/],
  ['lawn meadow field garden turf', /^(?:grass|soil|earth)$/],
  ['bed', /^(?:pillows?|blankets?|sheets?|mattress)$/],
  ['stair staircase ladder', /^(?:stairs?|steps?|staircase|rungs?|banisters?)$/],
  ['cave cavern tunnel mine cliff', /^(?:rocks?|stones?)$/],
  ['forest wood woods orchard grove', /^trees?$/],
  ['library bookshelf bookcase', /^(?:books?|shelf|shelves)$/],
  ['sea ocean beach shore', /^(?:sea|ocean|water|waves?|sand|horizon)$/],
  ['rose flower orchid lily', /^(?:petals?|stems?|stalks?|leaf|leaves)$/],
  ['desk dresser sideboard bureau', /^drawers?$/],
  ['sofa armchair couch', /^(?:cushions?|seat)$/],
  ['grave headstone gravestone tomb', /^(?:epitaphs?|inscriptions?|names?)$/],
  ['clock', /^(?:face|dial)$/],
];
const SHORTEST_HALF = 4;
/** A title is matched first, so that its full stop is passed over. */
const SENTENCE_END = /(\b(?:Mr|Mrs|Ms|Dr|St)\.)|([.!?]["'”’]?)\s+(?!\p{Ll})|\n\s*\n/gu;
const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

/** No world's text has a NUL in it. */
const sentencesOf = (text: string): string[] =>
  text.replace(SENTENCE_END, (_, title, stop = '') => title ?? `${stop}\0`).split('\0');

const wordsIn = (text: string): string[] => wordsOf(foldAnyScript(text)).split(' ');
const nounWords = (noun: string): string[] => wordsIn(noun).filter((word) => word && !FUNCTION_WORDS.has(word));

/** What the text says is not there, as in "There is no dragon here", is not mentioned. */
const DENIAL = /\b(?:no|without an?|not an?|never an?) [^,;:.!?]*/gi;

/** The sentence that mentions a noun, or '' if it is here with nothing said of it. Nothing, if it is not here. */
export function mentionOf(seen: Perception, noun: string, otherTexts: readonly string[]): string | undefined {
  const { game, room } = seen;
  const wanted = nounWords(noun);
  if (wanted.length === 0) return undefined;
  const countIn = (text: string): number => {
    game.work.spend(text.length * COSTS.reading);
    const stems = new Set(wordsIn(text.replace(DENIAL, '')).map(stemOf));
    // A rusty hinge has rust.
    const isThere = (word: string): boolean =>
      stems.has(stemOf(word)) || (word.length > 3 && stems.has(stemOf(`${word}y`)));
    return wanted.filter((word) => isThere(word) || (UNSPACED_SCRIPT.test(word) && text.includes(word))).length;
  };
  for (const text of [seen.text, ...otherTexts]) {
    if (countIn(`${nameOf(game, room)} ${text}`) < wanted.length) continue;
    const sentences = sentencesOf(text).map((sentence) => ({ sentence, count: countIn(sentence) }));
    const best = sentences.reduce((best, next) => (next.count > best.count ? next : best));
    return best.count > 0 ? squeeze(best.sentence) : '';
  }
  if (OF_ONESELF.test(noun)) return '';
  return !seen.isDark && (EVERYWHERE.test(noun) || isImplied(seen, noun)) ? '' : undefined;
}

/** The sentence of the room's text that tells of a sound or a smell: of this noun's, if one is given. */
export function sensed({ game, text }: Perception, sense: RegExp, noun = ''): string | undefined {
  game.work.spend(text.length * COSTS.reading);
  const wanted = nounWords(noun);
  const isAbout = (sentence: string): boolean => wanted.every((word) => wordsIn(sentence).includes(word));
  const sentence = sentencesOf(text).find((each) => sense.test(each) && isAbout(each));
  return sentence && squeeze(sentence);
}

/** Whether it is part of something here, or half of its name, as the drum is of a kettledrum. */
function isImplied({ game, room, text, withinReach }: Perception, noun: string): boolean {
  const wholes = PARTS.flatMap(([wholes, parts]) => (parts.test(noun) ? wholes.split(' ').map(stemOf) : []));
  const half = noun.replace(/s$/, '');
  const isCompound = (word: string): boolean =>
    Math.min(half.length, word.length - half.length) >= SHORTEST_HALF &&
    (word.startsWith(half) || word.replace(/s$/, '').endsWith(half));
  const here = [text, ...[room, ...withinReach].map((id) => nameOf(game, id))].join(' ');
  game.work.spend(here.length * COSTS.reading);
  if (wholes.length === 0 && !foldAnyScript(here).includes(half)) return false;
  return wordsIn(here).some((word) => isCompound(word) || wholes.includes(stemOf(word)));
}

const READING_MATTER =
  /(?:book|note|letter|paper|page|scroll|sign(?:board|post)?|map|journal|diary|record|tome|ledger|label|card|poster|plaque|tablet|manual|inscription|parchment|ticket|recipe|list|log|script|rune|menu|message|telegram)s?\b/i;

/** Whether a thing that has no `writing` is still something to read, so that its description must serve. */
export function looksWritten({ game, player, isDark }: Perception, thing: Id): boolean {
  if (isDark) return false;
  const isQuoted = /\p{Lu}{2,} \p{Lu}{2}|["“]|\b(?:says|reads|written|inscribed|engraved)\b/u;
  return READING_MATTER.test(nameOf(game, thing)) || isQuoted.test(descriptionFor(game, player, thing));
}
