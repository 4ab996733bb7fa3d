// Reads what follows a verb: its things, or its exit.

import type { Command } from '../engine/action.ts';
import { nameOf, the } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { exitsOf, isInside } from '../engine/surroundings.ts';
import type { SecondSlot, Slot, Verb } from '../engine/verb.ts';
import type { Id } from '../world/world.ts';
import { directionOf, matchExits } from './directions.ts';
import { type List, readList } from './lists.ts';
import { among, heldIn, type Match, matchExactly, matchNoun, type Scope, spelledOut } from './nouns.ts';
import type { Problem, Speaker } from './reading.ts';

/** One of `command`, `problem` and `list` is set. */
export interface ClauseReading {
  readonly command?: Command;
  readonly problem?: Problem;
  /** The verb applies to each entry in turn, and to `y`, which was typed as `tail`. */
  readonly list?: List & { readonly y: Id; readonly tail: string };
  /** All that the nouns could mean, where that is more than one thing. */
  readonly candidates?: readonly Command[];
}

/** A verb as it was typed, and the rest of the line. */
export interface Clause {
  readonly verb: Verb;
  readonly words: string;
  readonly rest: string;
}

interface Halves {
  readonly first: string;
  readonly preposition: string;
  readonly second: string;
}

const MOST_CUTS_TRIED = 6;
/** Past this many, one thing must be picked by its name or its position. */
const MOST_CANDIDATES = 32;
const NOT_NAMED: Match = { ids: [''] };

export function readObjects(speaker: Speaker, clause: Clause): ClauseReading {
  const { verb, words, rest } = clause;
  if (verb.takesWord === 'topic') return { command: { verb, x: '', y: '', word: rest } };
  if (!verb.x && !verb.takesWord) {
    return rest ? { problem: { type: 'unknown', suggestion: words } } : { command: { verb, x: '', y: '', word: '' } };
  }
  if (!rest) {
    // "talk" is asked about as "talk to".
    const usual = verb.words[0].startsWith(`${words} `) ? verb.words[0] : words;
    return { problem: missing(words, `${verb.x ? 'What' : 'Where'} do you want to ${usual}?`) };
  }
  if (!verb.x) return readExit(speaker, clause);
  if (verb.topicAfter) return readTopic(speaker, clause, verb.x, verb.topicAfter);

  // A name may hold a preposition ("note on a nail"), so each way of cutting the line gets its turn.
  const whole = { first: rest, preposition: '', second: '' };
  const cuts = verb.y ? cutsOf(rest, verb.y.prepositions) : [];
  const slot = verb.x;
  const isOneName = cuts.length > 0 && matchExactly(speaker.game, scopeOf(speaker, slot), rest).length > 0;
  const [first = whole, ...others] = isOneName ? [whole] : [...cuts, whole];
  let best = readHalves(speaker, clause, slot, first);
  for (const halves of others) {
    const next = best.command ? best : readHalves(speaker, clause, slot, halves);
    if (merit(next) > merit(best)) best = next;
  }
  const aside = merit(best) === 0 && verb.ignoresFrom ? rest.lastIndexOf(` ${verb.ignoresFrom} `) : -1;
  if (aside > 0) return readHalves(speaker, clause, slot, { ...whole, first: rest.slice(0, aside) });
  if (merit(best) > 0 || cuts.length > 0 || !verb.y?.mayLead) return best;
  const swapped = swapsOf(rest, verb.y.prepositions[0]).map((halves) => readHalves(speaker, clause, slot, halves));
  return swapped.find(({ command }) => command) ?? swapped.find((reading) => merit(reading) > 0) ?? best;
}

function readTopic(speaker: Speaker, { verb, words, rest }: Clause, slot: Slot, marker: string): ClauseReading {
  const { first = rest, second: word = '' } = cutsOf(rest, [marker])[0] ?? {};
  const match = matchNoun(speaker, scopeOf(speaker, slot), first);
  const [x] = match.ids;
  if (x === undefined) return { problem: notFound(speaker, slot, first) };
  const problem = questionAbout(match, words, ` ${marker} ${word}`);
  const candidates = word ? match.ids.map((x) => ({ verb, x, y: '', word })) : undefined;
  if (problem || candidates) return problem ? { problem, candidates } : { command: candidates?.[0], candidates };
  const question = `What do you want to ask ${the(speaker.game, x)} ${marker}?`;
  return { problem: missing(`${words} ${nameOf(speaker.game, x)} ${marker}`, question) };
}

/** The ways to read "old tom the key", and then "key old tom", as "the key to old tom". */
function swapsOf(text: string, preposition: string): Halves[] {
  const gaps = [...text.matchAll(/ /g)].slice(0, MOST_CUTS_TRIED).map(({ index }) => index);
  const cuts = gaps.map((at) => ({ first: text.slice(0, at), preposition, second: text.slice(at + 1) }));
  return [...cuts.map(({ first, second }) => ({ first: second, preposition, second: first })), ...cuts];
}

function merit({ command, list, problem }: ClauseReading): number {
  if (command) return 3;
  if (list) return 2;
  return problem?.type === 'not-here' || problem?.type === 'not-held' ? 0 : 1;
}

function missing(before: string, question: string): Problem {
  return { type: 'missing', before, question };
}

function readExit({ game, actor }: Speaker, { verb, words, rest }: Clause): ClauseReading {
  const exits = exitsOf(game, roomOf(game, actor));
  const asTyped = matchExits(exits, rest);
  const matches = asTyped.length > 0 ? asTyped : matchExits(exits, rest.replace(/^(?:to )?(?:the )?/, ''));
  if (matches.length < 2)
    return { command: { verb, x: '', y: '', word: matches[0]?.name ?? directionOf(rest) ?? rest } };
  const choices = matches.map(({ name }) => ({ name, line: `${words} ${name}` }));
  return { problem: { type: 'ambiguous', among: 'exits', lead: words, choices } };
}

function cutsOf(text: string, prepositions: readonly string[]): Halves[] {
  const padded = `${text} `;
  const cuts: Halves[] = [];
  for (const preposition of prepositions) {
    const marker = ` ${preposition} `;
    for (let at = padded.indexOf(marker); at >= 0; at = padded.indexOf(marker, at + 1)) {
      if (cuts.length === MOST_CUTS_TRIED) return cuts;
      cuts.push({ first: text.slice(0, at), preposition, second: text.slice(at + marker.length) });
    }
  }
  return cuts;
}

function readHalves(speaker: Speaker, { verb, words }: Clause, slot: Slot, halves: Halves): ClauseReading {
  const { game, actor } = speaker;
  const { first, preposition, second } = halves;
  const seen = perceive(game, actor);
  const tail = second && ` ${preposition} ${second}`;
  const isFromHolder = Boolean(verb.y?.holdsX && second);
  const named = verb.y && second ? matchNoun(speaker, verb.y.scope(seen), second) : NOT_NAMED;
  if (isFromHolder && named.ids.length === 0)
    return { problem: notFound(speaker, slot, first === 'all' ? second : `${first}${tail}`) };

  const scope = isFromHolder ? heldIn(game, slot.scope(seen), named.ids) : slot.scope(seen);
  const all = (): readonly Id[] => (isFromHolder ? scope.flat() : (slot.all?.(seen) ?? []));
  const list = readList(speaker, scope, first, slot.all && all);
  const xs = list ? { ids: list.things } : matchNoun(speaker, scope, first);
  const [x] = xs.ids;
  if (!list && x === undefined) return { problem: notFound(speaker, slot, first) };

  const holders = isFromHolder ? named.ids.filter((y) => xs.ids.some((each) => isInside(game, each, y))) : [];
  const ys = holders.length > 0 && holders.length < named.ids.length ? among(game, holders) : named;
  const [y] = ys.ids;
  const aboutX = questionAbout(xs, words, tail);
  if (y === undefined) return { problem: aboutX ?? notFound(speaker, verb.y ?? slot, second) };
  const problem = aboutX ?? questionAbout(ys, `${words} ${first} ${preposition}`, '');
  const lacksSecond = (x: Id): boolean => Boolean(verb.y && !y && (preposition || !verb.y.optional?.(game, x)));

  if (list) {
    if (problem) return { problem };
    // "put all in bag" does not mean the bag too.
    const isMeant = (id: Id): boolean => (isFromHolder ? isInside(game, id, y) : id !== y && !isInside(game, y, id));
    const things = y ? list.things.filter(isMeant) : list.things;
    if (things.length + list.nouns.length === 0) return { problem: { type: 'nothing-to', verb: words } };
    if (!verb.y || !things.some(lacksSecond)) return { list: { ...list, things, y, tail } };
    const [usual] = verb.y.prepositions;
    return { problem: missing(`${words} ${first} ${usual}`, `What do you want to ${words} them ${usual}?`) };
  }

  const pairs = xs.ids
    .slice(0, MOST_CANDIDATES + 1)
    .flatMap((x) => ys.ids.slice(0, MOST_CANDIDATES + 1).map((y) => ({ verb, x, y, word: '' })))
    .filter(({ x, y }) => !lacksSecond(x) && (!isFromHolder || isInside(game, x, y)));
  // Unless every choice can be weighed, the player is asked.
  if (problem) return { problem, candidates: pairs.length > MOST_CANDIDATES || xs.ids.some(lacksSecond) ? [] : pairs };
  if (verb.y && x && lacksSecond(x)) return askForSecond(speaker, words, x, verb.y, preposition);
  return { command: pairs[0], candidates: pairs.slice(0, MOST_CANDIDATES) };
}

function askForSecond({ game }: Speaker, words: string, x: Id, slot: SecondSlot, typed: string): ClauseReading {
  const preposition = typed || slot.prepositions[0];
  const question = `What do you want to ${words} ${the(game, x)} ${preposition}?`;
  return { problem: missing(`${words} ${nameOf(game, x)} ${preposition}`, question) };
}

function questionAbout({ names }: Match, lead: string, tail: string): Problem | undefined {
  const choices = names?.map((name) => ({ name, line: `${lead} ${name}${tail}` }));
  return choices && { type: 'ambiguous', among: 'things', lead: lead.replace(/^x\b/, 'examine'), choices };
}

function scopeOf({ game, actor }: Speaker, slot: Slot): Scope {
  return slot.scope(perceive(game, actor));
}

function notFound(speaker: Speaker, slot: Slot, noun: string): Problem {
  return { type: slot.heldOnly ? 'not-held' : 'not-here', noun: spelledOut(speaker, noun) };
}
