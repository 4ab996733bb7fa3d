// What a noun means to an answer that changes nothing: a thing, or something that the text only mentions.
import { descriptionFor } from '../engine/conditions.ts';
import { nameOf, the } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { examine } from '../engine/verbs/examine.ts';
import { isInsideAWord, matchWholeWords, spelledOut, withoutArticle } from '../parser/nouns.ts';
import { isPronoun } from '../parser/pronouns.ts';
import { mentionOf, OF_ONESELF } from '../voice/scenery.ts';
import type { Id } from '../world/world.ts';
import type { Sitter } from './memory.ts';

/** A thing, or else a noun that is only mentioned. */
export interface Target {
  readonly id?: Id;
  readonly noun: string;
  /** As it stands in a sentence. */
  readonly name: string;
  /** The sentence that mentions it. */
  readonly mention?: string;
}

const LINK =
  'on|onto|at|to|towards?|in|into|inside|under|underneath|beneath|behind|through|over|across|along|past|beside|by|near|with|using|for|from|against|about|off|up|down|out|around|round|among|between|before';
const LEADING = new RegExp(`^(?:(?:${LINK}|of)(?: |$))+`);
const BETWEEN_NOUNS = new RegExp(`(?: (?:${LINK}|open|shut|closed|loose|free|away|aside|apart|back)(?= |$))+ ?`);
const BEARING = / (?:north|south|east|west|left|right|here)$/;
const MOST_NOUNS_TRIED = 3;

/** "down at the rope on the hook" has the nouns "the rope" and "the hook". */
export function nounsIn(phrase: string): string[] {
  const nouns = phrase.replace(LEADING, '').replace(BEARING, '').split(BETWEEN_NOUNS, MOST_NOUNS_TRIED);
  return nouns.map((noun) => noun.replace(LEADING, '')).filter(Boolean);
}

/** The words that lead up to the first of them, as "on" does in "on the branch". */
export const leadOf = (phrase: string): string => LEADING.exec(phrase)?.[0].trim() ?? '';

/** A word of the text comes before a thing whose name only begins with it, so that the mine is not the miner. */
export function findTarget(sitter: Sitter, typed: string): Target | undefined {
  const { game, actor } = sitter;
  const [id] = matchWholeWords(sitter, examine.x?.scope(perceive(game, actor)) ?? [], typed).ids;
  if (id === undefined) return findMention(sitter, typed);
  const thing = { id, noun: nameOf(game, id), name: nameAsTyped(sitter, id, typed) };
  const mentioned = isInsideAWord(game, id, typed) ? findMention(sitter, typed) : undefined;
  return mentioned?.mention ? mentioned : thing;
}

/** A thing's alias is often one of its parts, and whoever turns the pivot is not turning the searchlight. */
function nameAsTyped({ game, actor }: Sitter, id: Id, typed: string): string {
  if (id === actor) return 'yourself';
  const [name = '', ...aliases] = game.entity(id)?.labels ?? [];
  const noun = withoutArticle(typed);
  return game.get(id, 'scenery') &&
    aliases.some((alias) => alias.includes(noun)) &&
    !isPronoun(noun) &&
    !name.includes(noun)
    ? `the ${noun}`
    : the(game, id);
}

function findMention(sitter: Sitter, typed: string): Target | undefined {
  const { game, actor, memory } = sitter;
  const seen = perceive(game, actor);
  const noun = spelledOut(sitter, typed);
  if (nounsIn(noun)[0] !== noun) return undefined;
  const studied = new Set(memory.studied?.map(({ thing }) => thing));
  const known = studied.size > 0 ? seen.withinReach.filter((thing) => studied.has(game.original(thing))) : [];
  const mention = mentionOf(
    seen,
    noun,
    known.map((thing) => descriptionFor(game, actor, thing)),
  );
  if (mention !== undefined) return { noun, name: nameFromText(noun, mention), mention };
  // "Alf's boots" are here if Alf is, and so are "his boots".
  const [, owner, part] = /^(.+?)['’]s (.+)$/.exec(noun.replace(/^(?:his|her) /, "her's ")) ?? [];
  const [holder] = owner ? matchWholeWords(sitter, [seen.withinReach], owner).ids : [];
  return holder === undefined ? undefined : { noun, name: `${the(game, holder)}'s ${part}`, mention: '' };
}

/** "the gutter", but "her hand", "your nose", "everyone" and "Mrs Tuckett". */
function nameFromText(noun: string, mention: string): string {
  if (/^(?:his |her |their |(?:every|some|any)(?:one|body|thing))/.test(noun)) return noun;
  if (!mention && OF_ONESELF.test(noun)) return `your ${noun}`;
  const at = mention.toLowerCase().indexOf(` ${noun}`);
  const spelling = mention.slice(at + 1, at + 1 + noun.length);
  const isProper = at > 0 && /^\p{Lu}\p{Ll}/u.test(spelling) && !/\b(?:the|an?)$/i.test(mention.slice(0, at));
  return isProper ? spelling : `the ${noun}`;
}

/** What a phrase is first about: the pear, in "pear at the swarm". A name may hold such words, so it is tried whole too. */
export function firstTarget(sitter: Sitter, phrase: string): Target | undefined {
  const [first] = nounsIn(phrase);
  if (!first) return undefined;
  const whole = phrase.replace(LEADING, '');
  return findTarget(sitter, whole) ?? (first === whole ? undefined : findTarget(sitter, first));
}

/** The first thing that any part of a phrase names: the tree, in "initials in the tree". */
export function anyTarget(sitter: Sitter, phrase: string): Target | undefined {
  let target = firstTarget(sitter, phrase);
  const parts = nounsIn(phrase).flatMap((noun) => noun.split(' of ', 2));
  for (const part of parts.length > 1 ? parts : []) target ??= findTarget(sitter, part);
  return target;
}
