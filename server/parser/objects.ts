// Reads what follows a verb: its things, or its exit.

import type { Command } from '../engine/action.ts';
import { nameOf, the } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { exitsOf, isInside } from '../engine/surroundings.ts';
import type { SecondSlot, Slot, Verb } from '../engine/verb.ts';
import type { Id } from '../world/world.ts';
import { directionOf, matchExits } from './directions.ts';
import { readList } from './lists.ts';
import { matchExactly, matchNoun, spelledOut } from './nouns.ts';
import type { Problem, Speaker } from './reading.ts';

export type ClauseReading =
  | { readonly command: Command; readonly problem?: never; readonly nouns?: never }
  | { readonly command?: never; readonly problem: Problem; readonly nouns?: never }
  /** The verb applies to each of `nouns` in turn, followed by `tail`. */
  | { readonly command?: never; readonly problem?: never; readonly nouns: string[]; readonly tail: string };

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
  const isOneName =
    cuts.length > 0 && matchExactly(speaker.game, slot.scope(perceive(speaker.game, speaker.actor)), rest);
  const readings = (isOneName ? [whole] : [...cuts, whole]).map((halves) => readHalves(speaker, clause, slot, halves));
  const best = readings.reduce((best, next) => (merit(next) > merit(best) ? next : best));
  const aside = merit(best) === 0 && verb.ignoresFrom ? rest.lastIndexOf(` ${verb.ignoresFrom} `) : -1;
  if (aside > 0) return readHalves(speaker, clause, slot, { ...whole, first: rest.slice(0, aside) });
  if (merit(best) > 0 || cuts.length > 0 || !verb.y?.mayLead) return best;
  const swapped = swapsOf(rest, verb.y.prepositions[0]).map((halves) => readHalves(speaker, clause, slot, halves));
  return swapped.find(({ command }) => command) ?? best;
}

function readTopic(speaker: Speaker, { verb, words, rest }: Clause, slot: Slot, marker: string): ClauseReading {
  const { first = rest, second: word = '' } = cutsOf(rest, [marker])[0] ?? {};
  const x = resolve(speaker, slot, first, words, ` ${marker} ${word}`);
  if (typeof x !== 'string') return { problem: x };
  if (word) return { command: { verb, x, y: '', word } };
  const question = `What do you want to ask ${the(speaker.game, x)} ${marker}?`;
  return { problem: missing(`${words} ${nameOf(speaker.game, x)} ${marker}`, question) };
}

/** The ways to read "old tom the key" as "the key to old tom". */
function swapsOf(text: string, preposition: string): Halves[] {
  return [...text.matchAll(/ /g)]
    .slice(0, MOST_CUTS_TRIED)
    .map(({ index }) => ({ first: text.slice(index + 1), preposition, second: text.slice(0, index) }));
}

function merit({ command, nouns, problem }: ClauseReading): number {
  if (command) return 3;
  if (nouns) return 2;
  return problem.type === 'not-here' || problem.type === 'not-held' ? 0 : 1;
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
  const tail = second && ` ${preposition} ${second}`;
  const y = verb.y && second ? resolve(speaker, verb.y, second, `${words} ${first} ${preposition}`, '') : '';

  if (typeof y !== 'string' && verb.y?.holdsX) return { problem: notFound(speaker, slot, `${first}${tail}`) };

  const holder = verb.y?.holdsX && typeof y === 'string' ? y : '';
  const groups = slot
    .scope(perceive(game, actor))
    .map((group) => (holder ? group.filter((id) => isInside(game, id, holder)) : group));
  const nouns = readList(speaker, slot, groups, first, holder ? groups.flat() : undefined);
  if (nouns && typeof y !== 'string') return { problem: y };
  if (nouns) return nouns.length > 0 ? { nouns, tail } : { problem: { type: 'nothing-to', verb: words } };

  const x = resolve(speaker, slot, first, words, tail, groups);
  if (typeof x !== 'string') return { problem: x };
  if (typeof y !== 'string') return { problem: y };
  if (verb.y && !y && (preposition || !verb.y.optional?.(game, x)))
    return askForSecond(speaker, words, x, verb.y, preposition);
  return { command: { verb, x, y, word: '' } };
}

function askForSecond({ game }: Speaker, words: string, x: Id, slot: SecondSlot, typed: string): ClauseReading {
  const preposition = typed || slot.prepositions[0];
  const question = `What do you want to ${words} ${the(game, x)} ${preposition}?`;
  return { problem: missing(`${words} ${nameOf(game, x)} ${preposition}`, question) };
}

function resolve(
  speaker: Speaker,
  slot: Slot,
  noun: string,
  lead: string,
  tail: string,
  groups = slot.scope(perceive(speaker.game, speaker.actor)),
): Id | Problem {
  const matches = matchNoun(speaker, groups, noun);
  if (matches.length < 2) return matches[0] ?? notFound(speaker, slot, noun);
  const choices = matches
    .map((id) => nameOf(speaker.game, id))
    .map((name) => ({ name, line: `${lead} ${name}${tail}` }));
  return { type: 'ambiguous', among: 'things', lead, choices };
}

function notFound(speaker: Speaker, slot: Slot, noun: string): Problem {
  return { type: slot.heldOnly ? 'not-held' : 'not-here', noun: spelledOut(speaker, noun) };
}
