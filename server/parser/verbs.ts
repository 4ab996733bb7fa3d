// Finds the verbs that a line may start with.
import { offeredVerbs, rulebookOf } from '../engine/rulebook.ts';
import type { Verb } from '../engine/verb.ts';
import { firstWord, fold } from '../world/text.ts';
import type { World } from '../world/world.ts';
import type { Clause } from './objects.ts';

/** The commonest lines are a verb's word alone, and a world has only so many of those. */
const clausesByWord = new WeakMap<World, Map<string, readonly Clause[]>>();

/** The readings in which the verb is spelt in full, the likeliest first. */
export function clausesOf(world: World, line: string): readonly Clause[] {
  const known = clausesByWord.get(world)?.get(line);
  if (known) return known;
  const clauses = findClauses(world, line);
  if (rulebookOf(world).verbsByFirstWord.has(line))
    clausesByWord.set(world, (clausesByWord.get(world) ?? new Map()).set(line, clauses));
  return clauses;
}

function findClauses(world: World, line: string): Clause[] {
  const folded = fold(line);
  const clauses: Clause[] = [];
  for (const { verb, words } of rulebookOf(world).verbsByFirstWord.get(firstWord(folded)[0]) ?? []) {
    const rest = folded === words ? '' : restAfter(verb, words, line, folded);
    const lacksTopic = verb.topicAfter !== undefined && !`${rest} `.includes(` ${verb.topicAfter} `);
    if (rest !== undefined && !lacksTopic) clauses.push({ verb, words, rest });
  }
  // "look" alone is one verb and "look lamp" is another: where a spelling is shared, the rest of the line decides.
  const suits = ({ verb, rest }: Clause): boolean => Boolean(verb.x || verb.takesWord) === Boolean(rest);
  return clauses.filter(
    (clause) => suits(clause) || !clauses.some((other) => other.words === clause.words && suits(other)),
  );
}

/** What the verb applies to, as it was typed, if the line uses this spelling: "pick up lamp" or "pick lamp up". */
function restAfter(verb: Verb, words: string, line: string, folded: string): string | undefined {
  if (folded.length <= words.length) return undefined;
  const typed = line.split(' ');
  if (folded.startsWith(`${words} `)) return typed.slice(words.split(' ').length).join(' ');
  return verb.x && typed.length > 2 && typed.at(-1) === firstWord(words)[1] ? typed.slice(1, -1).join(' ') : undefined;
}

/** The line, with its first word completed to each verb that may be abbreviated to it. */
export function completions(world: World, line: string): { name: string; line: string }[] {
  const [word, rest] = firstWord(line);
  const verbs = rulebookOf(world).verbs.filter((verb) => verb.abbreviable && verb.name.startsWith(word));
  return verbs.map(({ name }) => ({ name, line: `${name} ${rest}`.trim() }));
}

export function offeredWords(world: World): string[] {
  return offeredVerbs(world).flatMap((verb) => verb.words.map((words) => firstWord(words)[0]));
}
