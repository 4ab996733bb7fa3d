// The looser ways of saying where to go: "enter shed", "upstairs", "go to the yard".
import { nameOf } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { hasSeen, roomsVisited } from '../engine/players.ts';
import { wordsOf } from '../world/text.ts';
import type { Exit, Id } from '../world/world.ts';
import { exitMeant, exitToward } from './directions.ts';
import { foldAnyScript, matchWholeWords, withoutArticle } from './nouns.ts';
import type { Speaker } from './reading.ts';

/** What a player may type, and the exits that would do for it. */
const KINDS_OF_WAY: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(?:enter|(?:go |get |step )?(?:inside|indoors)|(?:go|get|step) in)$/, ['in', 'inside', 'enter']],
  [/^(?:exit|leave|disembark|(?:go |get |step |climb )?(?:out|outside|outdoors))$/, ['out', 'outside', 'exit']],
  [/^(?:(?:go |walk |climb )?upstairs|ascend|(?:go|climb) up (?:the )?(?:stairs|steps|ladder))$/, ['up', 'upstairs']],
  [
    /^(?:(?:go |walk |climb )?downstairs|descend|(?:go|climb) down (?:the )?(?:stairs|steps|ladder))$/,
    ['down', 'downstairs'],
  ],
];
const THROUGH =
  /^(?:enter|(?:go|walk|step|climb|crawl|get) (?:through|into|inside|in|out of|out)|go|walk|sneak|creep|flee|swim|wade|ride|jump|travel|continue|proceed) (.+)$/;

const END_OF_CLAUSE = /[,;:.!?]| (?:and|but|while) /;
const COMPASS_POINT = /\b(?:(?:north|south)(?:east|west)?|east|west)\b/g;

const plainWords = (text: string): string => wordsOf(foldAnyScript(text));

function hasWords(name: string, typed: string): boolean {
  const words = plainWords(name).split(' ');
  return typed !== '' && typed.split(' ').every((word) => words.includes(word));
}

/** The one exit that a line can mean, though it does not name it. */
export function exitImplied(speaker: Speaker, line: string): Exit | undefined {
  const { game, actor } = speaker;
  const seen = perceive(game, actor);
  const { exits } = seen;
  const only = (fitting: readonly Exit[]): Exit | undefined => (fitting.length === 1 ? fitting[0] : undefined);
  const [, names] = KINDS_OF_WAY.find(([pattern]) => pattern.test(line)) ?? [];
  if (names) {
    const named = names.map((name) => exitMeant(exits, name)).find(Boolean);
    if (named) return named;
    if (names[0] === 'in') return doorOnward(speaker);
    return ['exit', 'leave', 'out', 'disembark'].includes(line) ? only(exits) : undefined;
  }
  const place = withoutArticle(THROUGH.exec(line)?.[1] ?? '');
  const typed = plainWords(place || line);
  const named = only(exits.filter(({ name }) => typed !== '' && plainWords(name) === typed));
  if (named || !place) return named;
  const toward = line.startsWith('go ') ? undefined : exitMeant(exits, place);
  if (toward) return toward;
  const { ids } = matchWholeWords(speaker, [seen.withinReach], place);
  const byDoor = only(exits.filter(({ door }) => door !== undefined && ids.includes(door)));
  // "go yard" is left to `go to`, which takes only rooms that have been seen.
  if (byDoor || (line.split(' ')[0] !== 'enter' && !/^\w+ (?:through|in|out)/.test(line))) return byDoor;
  return (
    only(exits.filter(({ name }) => hasWords(name, typed))) ??
    only(exits.filter(({ to }) => hasWords(nameOf(game, to), typed)))
  );
}

/** A door that the player has been through may as well lead out as in. */
function doorOnward(speaker: Speaker): Exit | undefined {
  const exit = exitSignposted(speaker, 'door');
  return exit && !hasSeen(speaker.game, speaker.actor, exit.to) ? exit : undefined;
}

/** The exit that the room's text gives for a place, as "the inn is east" does. */
export function exitSignposted({ game, actor }: Speaker, place: string): Exit | undefined {
  const { text, exits } = perceive(game, actor);
  const typed = plainWords(withoutArticle(place));
  const clauses = text.split(END_OF_CLAUSE).filter((clause) => hasWords(clause, typed));
  const [way, ...others] = new Set(clauses.flatMap((clause) => clause.toLowerCase().match(COMPASS_POINT) ?? []));
  return way && others.length === 0 ? exitToward(exits, way) : undefined;
}

/** The rooms that the player has seen and that go by this name. A whole name hides the others. */
export function roomsCalled({ game, actor }: Speaker, name: string): Id[] {
  const typed = plainWords(withoutArticle(name));
  const known = [...new Set([...roomsVisited(game, actor), ...game.world.seenAtStart])];
  game.work.spend(4 * known.length);
  const fitting = known.filter((room) => hasWords(nameOf(game, room), typed));
  const whole = fitting.filter((room) => withoutArticle(plainWords(nameOf(game, room))) === typed);
  return whole.length > 0 ? whole : fitting;
}
