// What `options` lists: the commands that are worth trying with a thing, read from the verbs' own grammar.

import { textFor } from '../engine/conditions.ts';
import type { Perception } from '../engine/perception.ts';
import { perceive } from '../engine/perception.ts';
import { isEnterable, seatOf } from '../engine/riding.ts';
import { rolesOpenTo } from '../engine/roles.ts';
import { isOffered, offeredVerbs } from '../engine/rulebook.ts';
import { menuOf, offeredTopics } from '../engine/topics.ts';
import type { Verb } from '../engine/verb.ts';
import { attack } from '../engine/verbs/attack.ts';
import { examine } from '../engine/verbs/examine.ts';
import { isWithPlayer } from '../engine/verbs/get.ts';
import { give } from '../engine/verbs/give.ts';
import { VERBS } from '../engine/verbs/index.ts';
import { put } from '../engine/verbs/put.ts';
import { quit } from '../engine/verbs/quit.ts';
import { role } from '../engine/verbs/role.ts';
import { order } from '../engine/verbs/talk.ts';
import { exitMeant } from '../parser/directions.ts';
import type { ParseContext } from '../parser/meaning.ts';
import { matchExactly, matchNoun, thoseWith } from '../parser/nouns.ts';
import { isPerson } from '../parser/pronouns.ts';
import type { Option } from '../protocol/options.ts';
import { fold, wordsOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { nameablesOf, typedName } from './nameables.ts';
import type { Sort, Spelling } from './world-verbs.ts';
import { sortOf, worldVerbsOf } from './world-verbs.ts';

/** The likeliest first. A verb that is not named here comes after these, in the order of the alphabet. */
const ORDER = 'talk ask order board disembark unlock open get read examine light wear eat drink give put use'.split(
  ' ',
);
/** These undo something or do harm, so they come last of all. */
const LAST = 'extinguish remove close lock drop attack'.split(' ');

const MOST_OPTIONS = 1000;
const MOST_SECOND_THINGS = 100;
const WORK_FOR_AN_OPTION = 20;
const LONGEST_NAME_IN_A_PHRASE = 3;

/** What a verb is plainly for, where that is not just what its `all` would mean. */
const IS_FOR: Readonly<Record<string, (seen: Perception, x: Id) => unknown>> = {
  examine: () => true,
  board: ({ game, player }, x) => isEnterable(game, x) && seatOf(game, player) !== x,
  disembark: ({ game, player }, x) => seatOf(game, player) === x,
  get: ({ game }, x) =>
    game.get(x, 'portable') || isWithPlayer(game, x) || (game.world.redirects.has('get') && game.kind(x) === 'item'),
  talk: ({ game }, x) =>
    game.kind(x) === 'character' || game.get(x, 'speech') || game.world.topics.has(game.original(x)),
  attack: ({ game }, x) => game.kind(x) === 'character' && (game.get(x, 'hostile') || game.number(x, 'strength') > 0),
};

/** With no noun, all that can be named. Nothing, if the noun names nothing here. */
export function optionsFor(context: ParseContext, noun: string): Option[] | undefined {
  const seen = perceive(context.game, context.actor);
  if (!noun) {
    const names = [...nameablesOf(seen), ...seen.exits, { name: 'me' }].map(({ name }) => name);
    return [...new Set(names)].map((name) => ({ label: name, command: `options ${name}` }));
  }
  const typed = noun.toLowerCase();
  const scope = examine.x?.scope(seen) ?? [];
  const exit = exitMeant(seen.exits, typed);
  const exact = matchExactly(context.game, scope, typed);
  const things = exact.length > 0 || exit ? exact : matchNoun(context, scope, typed).ids.slice(0, 1);
  if (!exit && things.length === 0) return undefined;
  const options = [
    ...(exit ? [plain('go', `go ${exit.name}`, true)] : []),
    ...seen.exits.flatMap(({ name, via }) =>
      things.some((x) => context.game.original(x) === via) ? plain(`go ${name}`, `go ${name}`, true) : [],
    ),
    ...things.slice(0, MOST_SECOND_THINGS).flatMap((x) => (x === seen.player ? ownOptions(seen) : optionsOn(seen, x))),
  ];
  const byCommand = new Map<string, Option>();
  for (const option of options) if (!byCommand.has(fold(option.command))) byCommand.set(fold(option.command), option);
  return [...byCommand.values()].slice(0, MOST_OPTIONS);
}

const plain = (label: string, command: string, isLikely = false): Option => ({
  label,
  command,
  likely: isLikely || undefined,
});

/** The verbs that take no thing at all. */
function ownOptions({ game, player }: Perception): Option[] {
  const verbs = offeredVerbs(game.world).filter(
    (verb) => !verb.x && (!verb.takesWord || verb === role) && verb !== quit,
  );
  return [
    ...verbs.map(({ words: [word] }) => plain(word, word, true)),
    ...[...worldVerbsOf(game.world).standingAlone].flatMap((word) => (word === quit.name ? [] : plain(word, word))),
    ...rolesOpenTo(game, player).map(({ id, name }) => plain(`role: ${name}`, `role ${id}`)),
  ];
}

function optionsOn(seen: Perception, x: Id): Option[] {
  const { game } = seen;
  const { verbs } = worldVerbsOf(game.world);
  const place = ({ name }: Verb): number =>
    ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length + 1 + LAST.indexOf(name);
  game.work.spend(verbs.size * WORK_FOR_AN_OPTION);
  const builtIn = VERBS.filter(({ existsIn }) => existsIn?.(game.world) ?? true);
  const options = [...new Set([...builtIn, ...verbs.keys()])]
    .sort((a, b) => place(a) - place(b) || a.name.localeCompare(b.name))
    .flatMap((verb) => verbOptions(seen, verb, x, game.isPlayer(x) ? undefined : verbs.get(verb)));
  const all = game.isPlayer(x) ? options : [...options, ...phraseOptions(seen, x)];
  const menu = menuOf(game, seen.player);
  const choices = (menu?.listener === x ? menu.choices : []).map(({ say }, index) =>
    plain(textFor(game, seen.player, say), String(index + 1), true),
  );
  return [...choices, ...all].toSorted((a, b) => Number(!a.likely) - Number(!b.likely));
}

/** `sorts` are those that the world's rules on this verb are for. */
function verbOptions(seen: Perception, verb: Verb, x: Id, sorts: ReadonlySet<Sort> | undefined): Option[] {
  const { game, player } = seen;
  const isHeard = (id: Id): boolean => !game.isPlayer(id) && sorts?.has(sortOf(game.kind(id))) === true;
  const isFor =
    IS_FOR[verb.name]?.(seen, x) ??
    (verb.x?.all?.(seen).includes(x) || (game.place(x) !== player && verb.needsHeld?.(game, x)));
  const mayBeFor = isFor || isHeard(x) || verb.topicAfter || (verb.y && verb.effect && !verb.y.optional?.(game, x));
  if (!mayBeFor || !verb.x?.scope(seen).some((group) => group.includes(x))) return [];

  const [words] = verb.words;
  const start = `${words} ${typedName(seen, x)}`;
  const withOther = (link: string, other: string, isLikely: boolean): Option => {
    game.work.spend(WORK_FOR_AN_OPTION);
    const action = `${words} ${link}`;
    return { ...plain(`${action} ${other}`, `${start} ${link} ${other}`, isLikely), action, other };
  };
  const { y: slot, topicAfter } = verb;
  if (topicAfter) {
    const topics = (verb === order ? [] : offeredTopics(game, player, x)).map((topic) =>
      withOther(topicAfter, topic, true),
    );
    // Anybody may know of more than is offered, and the player has to think of that.
    const isAsked = game.kind(x) === 'character' && isOffered(game.world, verb);
    return isAsked
      ? [
          ...topics,
          {
            ...withOther(topicAfter, verb === order ? 'do something …' : 'something else …', false),
            command: `${start} ${topicAfter} `,
          },
        ]
      : topics;
  }

  const standsAlone = !slot || slot.optional?.(game, x);
  const alone = standsAlone && (isFor || isHeard(x)) ? [plain(words, start, Boolean(isFor))] : [];
  // A built-in verb finds its own key or container. Only the weapon is the player's to choose.
  if (!slot || (standsAlone && verb.effect && verb !== attack)) return alone;
  const isNatural = (y: Id): boolean =>
    Boolean(verb.effect && (verb.suits?.(game, { x, y, word: '' }) ?? (verb === give && isPerson(game, y))));
  const others = [...new Set(slot.scope(seen).flat())]
    .filter((y) => y !== x && y !== player)
    .slice(0, MOST_SECOND_THINGS);
  const pairs = others.flatMap((y) => {
    const link = verb === put && !game.get(y, 'container') && game.get(y, 'surface') ? 'on' : slot.prepositions[0];
    const isListed =
      isNatural(y) ||
      (isHeard(x) && !game.isPlayer(y)) ||
      (verb === attack && isOffered(game.world, attack) && game.kind(x) === 'character');
    return isListed ? withOther(link, typedName(seen, y), isNatural(y)) : [];
  });
  return [...alone, ...pairs];
}

/** The world's phrases that name this thing and nothing that is out of sight, and those that take any thing's name. */
function phraseOptions(seen: Perception, x: Id): Option[] {
  const { game } = seen;
  const { takingThings, spellings } = worldVerbsOf(game.world);
  const heads = new Set(game.entity(x)?.labels.map((label) => wordsOf(label).split(' ').at(-1)));
  game.work.spend(spellings.length * WORK_FOR_AN_OPTION);
  const isOffered = ({ words, needsWords }: Spelling): boolean => {
    const nouns = wordsOf(words)
      .split(' ')
      .slice(needsWords ? 0 : 1);
    return nouns.some((word) => heads.has(word)) && !namesWhatIsAway(seen, nouns);
  };
  // With a `wordLength`, the built-in `get` and `drop` are heard as these, and can tell apart things that share a noun.
  const noun = game.world.wordLength !== undefined && game.get(x, 'portable') && game.entity(x)?.labels[1];
  const isCarrying = ({ words }: Spelling): boolean => words === `get ${noun}` || words === `drop ${noun}`;
  const naming = spellings.flatMap((each) => (noun && each.some(isCarrying) ? [] : (each.find(isOffered) ?? [])));
  const isRedirect = (words: string): boolean => [...game.world.redirects.values()].includes(words);
  const hint = game.text(x, 'hints');
  return [
    ...(hint ? hint.split(/\s*,\s*/).map((command) => plain(command, command, true)) : []),
    ...[
      ...naming.map(({ words, needsWords }) => (needsWords ? plain(`${words} …`, `${words} `) : plain(words, words))),
      ...[...takingThings].flatMap((words) =>
        isRedirect(words) ? [] : plain(words, `${words} ${typedName(seen, x)}`),
      ),
    ].sort((a, b) => a.label.localeCompare(b.label)),
  ];
}

function namesWhatIsAway(seen: Perception, words: readonly string[]): boolean {
  const { game } = seen;
  const names = words.flatMap((_, start) =>
    words.slice(start, start + LONGEST_NAME_IN_A_PHRASE).map((_, index, rest) => rest.slice(0, index + 1).join(' ')),
  );
  const isInSight = (name: string): boolean =>
    thoseWith(game, seen.withinReach, (label) => ` ${label} `.includes(` ${name} `)).length > 0 ||
    ` ${wordsOf(seen.text)} `.includes(` ${name} `);
  return names.some((name) => game.world.thingByName.has(name) && !isInSight(name));
}
