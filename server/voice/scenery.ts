// What there is to say of things that a world only mentions, and of the ways out.
import { nameOf, the } from '../engine/naming.ts';
import type { Perception } from '../engine/perception.ts';
import { hasSeen } from '../engine/players.ts';
import { isLocked } from '../engine/surroundings.ts';
import { COSTS } from '../engine/work.ts';
import { directionOf, exitMeant } from '../parser/directions.ts';
import { foldAnyScript } from '../parser/nouns.ts';
import { squeeze, wordsOf } from '../world/text.ts';

const NO_NOUN = new Set(
  `a an the and or but of in on at to from by with into onto under over behind up down out is are was has have it its
  you your them him her this that there here all some no not as for s`.split(/\s+/),
);
/** These are everywhere, whether or not the text says so. */
const EVERYWHERE =
  /^(?:floor|ground|walls?|ceiling|roof|sky|air|hands?|feet|surroundings|corners?|sides?|edge|shadows?|clothes|pockets?|view)$/;
/** Parts that go without saying, after the things that have them. */
const PARTS: readonly (readonly [wholes: string, parts: RegExp])[] = [
  ['tree forest orchard bush hedge', /^(?:branch(?:es)?|twigs?|leaf|leaves|bark|trunk|roots?)$/],
  ['door gate hatch', /^(?:handle|knob|hinges?|frame|doorway)$/],
  ['book diary notebook ledger journal', /^(?:pages?|cover|spine)$/],
  ['window', /^(?:glass|panes?|sill|windowsill|frame)$/],
  ['house cottage inn shop church', /^(?:doors?|windows?)$/],
  ['river stream sea lake pond harbour', /^(?:water|surface|bank|shore)$/],
  ['fire hearth fireplace', /^(?:flames?|smoke|ash(?:es)?|embers)$/],
  ['lawn meadow field garden', /^(?:grass|soil|earth)$/],
  ['bed', /^(?:pillows?|blankets?|sheets?|mattress)$/],
  ['clock', /^(?:face|dial)$/],
];
const SENTENCE_END = /(?<=[.!?]["'”’]?)(?<!\b(?:Mr|Mrs|Ms|Dr|St)\.)\s+(?!\p{Ll})|\n\s*\n/u;
const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

const wordsIn = (text: string): string[] => wordsOf(foldAnyScript(text)).split(' ');

/** The same for a noun and its plural. It need not be a word. */
const stemOf = (word: string): string =>
  word.length < 3
    ? word
    : word
        .replace(/(?<!s)s$/, '')
        .replace(/(?:ie|y)$/, 'i')
        .replace(/ve$/, 'f')
        .replace(/(?<=...)ed?$/, '');

/** The sentence that mentions a noun, or '' if it is here with nothing said of it. Nothing, if it is not here. */
export function mentionOf(seen: Perception, noun: string, otherTexts: readonly string[]): string | undefined {
  const { game, room } = seen;
  const wanted = wordsIn(noun).filter((word) => word && !NO_NOUN.has(word));
  if (wanted.length === 0) return undefined;
  const countIn = (text: string): number => {
    game.work.spend(4 * text.length * COSTS.character);
    const stems = new Set(wordsIn(text).map(stemOf));
    return wanted.filter((word) => stems.has(stemOf(word)) || (UNSPACED_SCRIPT.test(word) && text.includes(word)))
      .length;
  };
  for (const text of [seen.text, ...otherTexts]) {
    if (countIn(`${nameOf(game, room)} ${text}`) < wanted.length) continue;
    const sentences = text.split(SENTENCE_END).map((sentence) => ({ sentence, count: countIn(sentence) }));
    const best = sentences.reduce((best, next) => (next.count > best.count ? next : best));
    return best.count > 0 ? squeeze(best.sentence) : '';
  }
  return !seen.isDark && (EVERYWHERE.test(noun) || isImplied(seen, noun)) ? '' : undefined;
}

function isImplied({ game, room, text, withinReach }: Perception, noun: string): boolean {
  const wholes = PARTS.flatMap(([wholes, parts]) => (parts.test(noun) ? wholes.split(' ') : []));
  if (wholes.length === 0) return false;
  const here = [text, ...[room, ...withinReach].map((id) => nameOf(game, id))].join(' ');
  game.work.spend(4 * here.length * COSTS.character);
  const stems = new Set(wordsIn(here).map(stemOf));
  return wholes.some((whole) => stems.has(stemOf(whole)));
}

/** For "look north". It tells no more than `exits` does. */
export function viewToward(seen: Perception, way: string): string | undefined {
  const { game, player, room } = seen;
  const exit = exitMeant(seen.exits, way);
  if (!exit) return directionOf(way) && 'You see nothing new that way, and no way to go.';
  const door = exit.door !== undefined && !seen.isDark && nameOf(game, exit.door) ? the(game, exit.door) : '';
  const goal = hasSeen(game, player, exit.to) ? `to ${nameOf(game, exit.to)}` : 'somewhere that you have not been';
  const lock = isLocked(game, room, exit) ? ' It is locked.' : '';
  return `The way ${exit.name} leads ${door && `through ${door}, `}${goal}.${lock}`;
}
