// Finds the things that the nouns of a clause name, among those that its verb can take.
import type { Command } from '../engine/action.ts';
import { the } from '../engine/naming.ts';
import { type Perception, perceive } from '../engine/perception.ts';
import { isInside } from '../engine/surroundings.ts';
import type { Slot, Verb } from '../engine/verb.ts';
import { drop } from '../engine/verbs/drop.ts';
import type { Id } from '../world/world.ts';
import { readList } from './lists.ts';
import type { Clause, List, ParseContext, Problem } from './meaning.ts';
import { among, heldIn, type Match, matchNoun, type Scope, spelledOut } from './nouns.ts';
import { topicWords } from './topics.ts';

export interface Found {
  readonly type: 'found';
  /** All that the nouns could mean, the likeliest first. */
  readonly commands: readonly Command[];
  /** What to ask, if they have different names and none is plainly the one. */
  readonly question?: Problem;
}

export interface Miss {
  readonly type: 'miss';
  readonly slot: Slot;
  readonly typed: string;
  /** As a reply should repeat it. */
  readonly noun: string;
}

type Objects = Found | Miss | List | { readonly type: 'problem'; readonly problem: Problem };

/** Past this many, one thing must be picked by its name or its position. */
const MOST_CANDIDATES = 32;
const NOT_NAMED: Match = { ids: [''] };

export function findObjects(context: ParseContext, clause: Clause, verb: Verb): Objects {
  const { game, actor } = context;
  const { words, parts } = clause.line;
  const slot = verb.x as Slot;
  const ask = (missing: 'x' | 'y' | 'text', question: string): Objects => ({
    type: 'problem',
    problem: { type: 'missing', clause: withSlot(clause, verb, missing), slot: missing, question },
  });
  const miss = (slot: Slot, typed: string): Miss => ({ type: 'miss', slot, typed, noun: spelledOut(context, typed) });
  // "talk" is asked about as "talk to".
  if (!clause.x)
    return ask('x', `What do you want to ${verb.words[0].startsWith(`${words} `) ? verb.words[0] : words}?`);

  const seen = perceive(game, actor);
  const match = (slot: Slot, scope: Scope, noun: string): Match => {
    const held = matchNoun(context, scope, noun);
    if (held.ids.length > 0 || !slot.heldOnly) return held;
    return matchNoun(context, [seen.lyingNear.filter((id) => isAtHand(seen, verb, id))], noun);
  };
  const isFromHolder = Boolean(verb.y?.holdsX && clause.y);
  const named = verb.y && clause.y ? match(verb.y, verb.y.scope(seen), clause.y) : NOT_NAMED;
  const link = linkIn(parts, verb) ?? verb.y?.prepositions[0];
  if (isFromHolder && named.ids.length === 0)
    return miss(slot, clause.x === 'all' ? clause.y : `${clause.x} ${link} ${clause.y}`);

  const scope = isFromHolder ? heldIn(game, slot.scope(seen), named.ids) : slot.scope(seen);
  const all = (): readonly Id[] => (isFromHolder ? scope.flat() : (slot.all?.(seen) ?? []));
  const list = verb.topicAfter ? undefined : readList(context, scope, clause.x, slot.all && all);
  const xs = list ? { ids: list.things } : match(slot, scope, clause.x);
  const [x = ''] = xs.ids;
  if (!list && !x) return miss(slot, clause.x);
  const holders = isFromHolder ? named.ids.filter((y) => xs.ids.some((each) => isInside(game, each, y))) : [];
  const ys = holders.length > 0 && holders.length < named.ids.length ? among(game, holders) : named;
  const [y] = ys.ids;
  const aboutX = questionAbout(xs, clause, 'x', words.replace(/^x$/, 'examine'));
  if (y === undefined) return aboutX ? { type: 'problem', problem: aboutX } : miss(verb.y ?? slot, clause.y);

  const question = aboutX ?? questionAbout(ys, clause, 'y', `${words} ${clause.x} ${link}`);
  const lacksSecond = (x: Id): boolean => Boolean(verb.y && !y && (linkIn(parts, verb) || !verb.y.optional?.(game, x)));
  if (list) {
    if (question) return { type: 'problem', problem: question };
    // "put all in bag" does not mean the bag too.
    const isMeant = (id: Id): boolean => (isFromHolder ? isInside(game, id, y) : id !== y && !isInside(game, y, id));
    const things = y ? list.things.filter(isMeant) : list.things;
    if (things.length + list.nouns.length === 0)
      return { type: 'problem', problem: { type: 'nothing-to', verb: words } };
    if (things.some(lacksSecond)) return ask('y', `What do you want to ${words} them ${link}?`);
    return { type: 'list', clause, found: things.map((x) => ({ verb, x, y, word: '' })), nouns: list.nouns };
  }
  if (!question && lacksSecond(x)) return ask('y', `What do you want to ${words} ${the(game, x)} ${link}?`);
  if (!question && verb.topicAfter && !clause.text)
    return ask('text', `What do you want to ask ${the(game, x)} ${verb.topicAfter}?`);

  const pairs = xs.ids
    .slice(0, MOST_CANDIDATES + 1)
    .flatMap((x) => ys.ids.slice(0, MOST_CANDIDATES + 1).map((y) => [x, y] as const))
    .filter(([x, y]) => !lacksSecond(x) && (!isFromHolder || isInside(game, x, y)));
  // Unless every choice can be weighed, the player is asked.
  const mustAsk = question && (pairs.length > MOST_CANDIDATES || xs.ids.some(lacksSecond));
  const commands = (mustAsk ? [] : pairs.slice(0, MOST_CANDIDATES)).map(([x, y]) => {
    return { verb, x, y, word: verb.topicAfter ? topicWords(context, x, clause.text) : '' };
  });
  return { type: 'found', commands, question };
}

/** Whether a verb may pick a thing up for itself. `drop`, and a published format, may only take it out of what is carried. */
export function isAtHand({ game, player, lyingNear }: Perception, verb: Verb, id: Id): boolean {
  if (!game.get(id, 'portable') || !lyingNear.includes(id) || game.world.redirects.has('get')) return false;
  return isInside(game, id, player) || (verb !== drop && !game.world.hasExactWording);
}

/** The preposition that was typed between the two things, or after the first where the second was left out. */
function linkIn(parts: readonly string[], verb: Verb): string | undefined {
  const [x, y] = [parts.indexOf('X'), parts.indexOf('Y')];
  const link = parts.slice(x + 1, y < 0 ? undefined : y).join(' ');
  return x >= 0 && link && (y > x || verb.y?.prepositions.includes(link)) ? link : undefined;
}

/** The clause with an empty slot at its end, for the answer to a question. */
function withSlot(clause: Clause, verb: Verb, slot: 'x' | 'y' | 'text'): Clause {
  const { line } = clause;
  const link = slot === 'y' && !linkIn(line.parts, verb) ? (verb.y?.prepositions[0] ?? []) : [];
  return { ...clause, line: { ...line, parts: line.parts.concat(link, slot.toUpperCase()) } };
}

function questionAbout({ names }: Match, clause: Clause, slot: 'x' | 'y', lead: string): Problem | undefined {
  const choices = names?.map((name) => ({ name, clause: { ...clause, [slot]: name.toLowerCase() } }));
  return choices && { type: 'ambiguous', among: 'things', lead, choices };
}
