// The one resolver: what a noun means when no verb can act on it. It is a thing or a person here, somebody or something
// known to be elsewhere, or a word that is only in the text.

import { descriptionFor } from '../engine/conditions.ts';
import type { Game } from '../engine/game.ts';
import { nameOf, the } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { hasSeen, roomOf } from '../engine/players.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { examine } from '../engine/verbs/examine.ts';
import { fold, wordsOf } from '../world/text.ts';
import type { Exit, Id } from '../world/world.ts';
import { FUNCTION_WORDS } from './english.ts';
import type { ParseContext, Referent } from './meaning.ts';
import { isInsideAWord, matchWholeWords, spelledOut, thoseWith, withoutArticle } from './nouns.ts';
import { isPerson, isPronoun } from './pronouns.ts';
import { mentionOf, OF_ONESELF } from './prose.ts';

const LINK =
  'on|onto|at|to|towards?|in|into|inside|under|underneath|beneath|behind|through|over|across|along|past|beside|by|near|with|using|for|from|against|about|off|up|down|out|around|round|among|between|before';
const LEADING = new RegExp(`^(?:(?:${LINK}|of)(?: |$))+`);
const BETWEEN_NOUNS = new RegExp(`(?: (?:${LINK}|open|shut|closed|loose|free|away|aside|apart|back)(?= |$))+ ?`);
const BEARING = / (?:north|south|east|west|left|right|here)$/;
const MOST_NOUNS_TRIED = 3;
const MOST_WORDS_SEARCHED = 12;
const MOST_FIXTURES_RECALLED = 20;
const MOST_PLAYERS_WEIGHED = 16;
/** No noun that a person would type is longer. */
const LONGEST_NOUN = 100;

/** "down at the rope on the hook" has the nouns "the rope" and "the hook". */
export function nounsIn(phrase: string): string[] {
  const nouns = phrase.replace(LEADING, '').replace(BEARING, '').split(BETWEEN_NOUNS, MOST_NOUNS_TRIED);
  return nouns.map((noun) => noun.replace(LEADING, '')).filter(Boolean);
}

/** The words that lead up to a phrase's first noun, as "on" does in "on the branch". */
export const leadOf = (phrase: string): string => LEADING.exec(phrase)?.[0].trim() ?? '';

/** A whole word comes before the start of one, so that the mine is not the miner. */
export function resolve(context: ParseContext, phrase: string): Referent | undefined {
  const { game, actor } = context;
  const typed = phrase.replace(/[,:!?]+$/, '');
  if (!typed || typed.length > LONGEST_NOUN) return undefined;
  const seen = perceive(game, actor);
  const players = playersToWeigh(context, typed);
  const scope = (examine.x?.scope(seen) ?? []).map((group) =>
    group === seen.players ? group.filter((player) => players.has(player)) : group,
  );
  const [id] = matchWholeWords(context, scope, typed).ids;
  const here: Referent | undefined =
    id === undefined ? undefined : { type: 'here', id, noun: nameOf(game, id), name: nameAsTyped(context, id, typed) };
  if (here?.id !== undefined && !isInsideAWord(game, here.id, typed)) return here;
  const absent = findAbsent(context, typed, players);
  if (absent?.id !== undefined && isPerson(game, absent.id)) return absent;
  const mentioned = findMention(context, typed);
  return mentioned?.type === 'mentioned' && mentioned.sentence ? mentioned : (here ?? mentioned ?? absent);
}

/** What a phrase is first about: the pear, in "pear at the swarm". A name may hold such words, so it is tried whole too. */
export function firstReferent(context: ParseContext, phrase: string): Referent | undefined {
  const [first] = nounsIn(phrase);
  if (!first) return undefined;
  const whole = phrase.replace(LEADING, '');
  return resolve(context, whole) ?? (first === whole ? undefined : resolve(context, first));
}

/** The first thing that any part of a phrase names: the tree, in "initials in the tree". */
export function anyReferent(context: ParseContext, phrase: string): Referent | undefined {
  let found = firstReferent(context, phrase);
  const parts = nounsIn(phrase).flatMap((noun) => noun.split(' of ', 2));
  for (const part of parts.length > 1 ? parts : []) found ??= resolve(context, part);
  return found;
}

/** What a sentence is about, wherever in it the noun stands. A real thing comes before a word of the text. */
export function referentAmong(context: ParseContext, sentence: string): Referent | undefined {
  const words = wordsOf(sentence).split(' ').slice(0, MOST_WORDS_SEARCHED);
  const pairs = words.slice(1).map((word, index) => [words[index] as string, word]);
  const found = [...pairs, ...words.map((word) => [word])]
    .filter((noun) => noun.every((word) => word.length > 2 && !FUNCTION_WORDS.has(word)))
    .flatMap((noun) => resolve(context, noun.join(' ')) ?? []);
  return found.find(({ id }) => id !== undefined && id !== context.actor) ?? found.findLast(({ id }) => !id);
}

/** As much as the player can tell: the room of what stays put, or the exit by which somebody has just left. */
export function whereabouts({ game, actor, memory }: ParseContext, id: Id): { room?: Id; exit?: Exit } {
  const [here, place = ''] = [roomOf(game, actor), game.place(id)];
  const route = game.world.routes.get(id)?.rooms;
  const wasHere = memory?.lastSeen?.get(id) === here || route?.includes(here);
  const exit = wasHere ? exitsOf(game, here).find(({ to }) => to === place) : undefined;
  const side = game.world.sides.get(id)?.find(({ room }) => hasSeen(game, actor, room));
  if (side) return { room: side.room };
  const staysPut = game.isPlayer(id) || (!route && place === game.entity(id)?.place);
  return { room: staysPut && hasSeen(game, actor, place) ? place : undefined, exit };
}

/** A noun is weighed against each name in a dozen ways, so in a crowd it must hold a player's whole name to mean them. */
function playersToWeigh({ game, actor }: ParseContext, typed: string): ReadonlySet<Id> {
  if (game.players.size <= MOST_PLAYERS_WEIGHED || isPronoun(typed)) return game.players;
  game.work.spend(game.players.size);
  const noun = fold(typed);
  return new Set([...game.players].filter((player) => player === actor || noun.includes(fold(nameOf(game, player)))));
}

function findAbsent(context: ParseContext, typed: string, players: Iterable<Id>): Referent | undefined {
  const { game, actor } = context;
  const { thingByName, characters } = game.world;
  const noun = fold(spelledOut(context, typed));
  const isProper = (id: Id): boolean => /^\p{Lu}/u.test(nameOf(game, id));
  const people = [...players, ...characters].filter(
    (id) => isKnown(context, id) || (isProper(id) && isAbout(game, id)),
  );
  game.work.spend(characters.length);
  const [person] = isPronoun(noun) ? [] : matchWholeWords(context, [people.filter((id) => id !== actor)], noun).ids;
  const thing = thingByName.get(noun) ?? '';
  const isKnownDoor = !game.get(thing, 'hidden') && game.world.sides.has(thing) && whereabouts(context, thing).room;
  if (isKnownDoor && !exitsOf(game, roomOf(game, actor)).some(({ door }) => door === thing))
    return { type: 'absent', id: thing, noun: nameOf(game, thing), name: the(game, thing) };
  const id = person !== undefined && !isInsideAWord(game, person, noun) ? person : fixtureCalled(context, noun);
  const isElsewhere = id !== undefined && game.place(id) !== roomOf(game, actor);
  return isElsewhere ? { type: 'absent', id, noun: nameOf(game, id), name: the(game, id) } : undefined;
}

/** A thing that is where it always was. An alias such as "clock" counts only if it fits one alone on the way here. */
function fixtureCalled(context: ParseContext, noun: string): Id | undefined {
  const { game, memory } = context;
  const { entities, thingByName, contents } = game.world;
  const named = thingByName.get(noun);
  if (named === undefined) return undefined;
  const passed = [...new Set(memory?.trail)].flatMap(
    (room) => contents.get(room)?.slice(0, MOST_FIXTURES_RECALLED) ?? [],
  );
  const fitting =
    entities.get(named)?.labels[0] === noun ? [named] : thoseWith(game, passed, (label) => label === noun);
  const [id, other] = fitting;
  const entity = id === undefined || other !== undefined ? undefined : entities.get(id);
  return entity?.kind === 'item' && game.place(entity.id) === entity.place && isKnown(context, entity.id)
    ? entity.id
    : undefined;
}

const isAbout = (game: Game, id: Id): boolean => game.kind(game.place(id) ?? '') === 'room' && !game.get(id, 'hidden');

/** A guess must not give away what the player has never come across. */
function isKnown({ game, actor, memory }: ParseContext, id: Id): boolean {
  if (game.isPlayer(id)) return true;
  if (!isAbout(game, id)) return false;
  const home = game.entity(id)?.place ?? '';
  return memory?.lastSeen?.has(id) || (hasSeen(game, actor, home) && !game.world.darkness.has(home));
}

/** A thing's alias is often one of its parts, and whoever turns the pivot is not turning the searchlight. */
function nameAsTyped({ game, actor }: ParseContext, id: Id, typed: string): string {
  if (id === actor) return 'yourself';
  const [name = '', ...aliases] = game.entity(id)?.labels ?? [];
  const noun = withoutArticle(typed);
  const isPart = aliases.some((alias) => alias.includes(noun)) && !isPronoun(noun) && !name.includes(noun);
  return game.get(id, 'scenery') && isPart ? `the ${noun}` : the(game, id);
}

function findMention(context: ParseContext, typed: string): Referent | undefined {
  const { game, actor, memory } = context;
  const seen = perceive(game, actor);
  const noun = spelledOut(context, typed);
  if (nounsIn(noun)[0] !== noun) return undefined;
  // What a thing's description says of a real thing that is elsewhere does not bring it here.
  const studied = new Set(game.world.thingByName.has(noun) ? [] : memory?.studied?.map(({ thing }) => thing));
  const known = studied.size > 0 ? seen.withinReach.filter((thing) => studied.has(game.original(thing))) : [];
  const sentence = mentionOf(
    seen,
    noun,
    known.map((thing) => descriptionFor(game, actor, thing)),
  );
  if (sentence !== undefined) return { type: 'mentioned', noun, name: nameFromText(noun, sentence), sentence };
  // "Alf's boots" are here if Alf is, and so are "his boots".
  const [, owner, part] =
    /^(.+?)['’]s (.+)$/.exec(noun.replace(/^(?:his|her) /, "her's ").replace(/^its /, "it's ")) ?? [];
  const [holder] = owner ? matchWholeWords(context, [seen.withinReach], owner).ids : [];
  return holder === undefined
    ? undefined
    : { type: 'mentioned', noun, name: `${the(game, holder)}'s ${part}`, sentence: '' };
}

/** "the gutter", but "her hand", "your nose", "everyone" and "Mrs Tuckett". */
function nameFromText(noun: string, sentence: string): string {
  if (/^(?:his |her |their |(?:every|some|any)(?:one|body|thing))/.test(noun)) return noun;
  if (!sentence && OF_ONESELF.test(noun)) return `your ${noun}`;
  const at = sentence.toLowerCase().indexOf(` ${noun}`);
  const spelling = sentence.slice(at + 1, at + 1 + noun.length);
  const isProper = at > 0 && /^\p{Lu}\p{Ll}/u.test(spelling) && !/\b(?:the|an?)$/i.test(sentence.slice(0, at));
  return isProper ? spelling : `the ${noun}`;
}
