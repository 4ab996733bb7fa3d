// The words of the answers that change nothing. Each must be true in any world.

import type { Game } from '../engine/game.ts';
import { isPlural, nameOf, The, the } from '../engine/naming.ts';
import { type Perception, perceive } from '../engine/perception.ts';
import { hasSeen, isAsleep, roomOf } from '../engine/players.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { holdsThings, isLocked } from '../engine/surroundings.ts';
import { offeredTopics } from '../engine/topics.ts';
import { COSTS } from '../engine/work.ts';
import { exitMeant } from '../parser/directions.ts';
import type { ParseContext, Problem, Referent, Remark, StockVerb } from '../parser/meaning.ts';
import { isPerson, isPronoun } from '../parser/pronouns.ts';
import { A_WAY, looksWritten, mentionOf, sensed } from '../parser/prose.ts';
import { anyReferent, leadOf, nounsIn, whereabouts } from '../parser/resolver.ts';
import { likelySlipFor } from '../world/spelling.ts';
import { capitalise, listOf, wordsOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { trying, useOf, waysOut } from './pointers.ts';

export interface Answer {
  readonly text: string;
  readonly isRefusal: boolean;
  /** Whether it takes no time, as it is about the program or about what is not here. */
  readonly isAside?: boolean;
}

const refusal = (text: string): Answer => ({ text, isRefusal: true });
const aside = (text: string): Answer => ({ text, isRefusal: true, isAside: true });

/** The answer for a remark, unless a verb's own refusal says it best. */
export function wordRemark(context: ParseContext, remark: Remark): Answer | undefined {
  const seen = perceive(context.game, context.actor);
  switch (remark.type) {
    case 'stock':
      return stockAnswer(context, seen, remark);
    case 'cannot':
      return remark.x.type === 'absent' ? aside(absence(context, remark.x)) : cannot(seen, remark.verb.name, remark.x);
    case 'absent':
      return aside(absence(context, remark.x));
    case 'bare-noun': {
      const { x } = remark;
      return aside(
        x.type === 'absent'
          ? absence(context, x)
          : `What do you want to do with ${x.name}?${trying(commandFor(seen, x))}`,
      );
    }
    case 'order':
      return refusal(`${capitalise(remark.x.name)} shows no sign of doing that.${topicsOf(seen, remark.x.id)}`);
    case 'gesture': {
      const person = remark.x?.id && isPerson(seen.game, remark.x.id) ? remark.x.id : undefined;
      return { text: `You ${remark.doing}.${trying(person && useOf(seen, person))}`, isRefusal: false, isAside: true };
    }
    case 'look-toward':
      return { text: viewToward(seen, remark.noun), isRefusal: false };
    case 'unknown-place':
      return refusal(`${remark.sentence || `You have not found anywhere called "${remark.noun}".`}${waysOut(seen)}`);
    case 'question':
      return aside(unanswered(seen, remark));
  }
}

function unanswered(seen: Perception, { x, isSeeking, guess }: Extract<Remark, { type: 'question' }>): string {
  const { game, player, characters } = seen;
  if (guess) return `I follow plain commands best.${trying(guess)}`;
  if (isSeeking && x?.type === 'here')
    return `${game.place(x.id) === player ? `You have ${x.name}.` : `You can see ${x.name} here.`}${trying(commandFor(seen, x))}`;
  if (x?.type === 'mentioned' && x.sentence) return `All that you know is this: ${x.sentence}`;
  const silence = characters[0]
    ? `Say whom that is for, as in: ask ${nameOf(game, characters[0])} about TOPIC.${topicsOf(seen, characters[0])}`
    : `There is nobody here to answer${isSeeking ? ', and you see no sign of that' : ''}.`;
  return `${silence}${x?.type === 'here' ? trying(`examine ${x.noun}`) : ' If you are unsure what to do, type goals or hint.'}`;
}

/** A command that is worth trying with something. */
export function commandFor(seen: Perception, { id, noun }: Referent): string {
  return (id && useOf(seen, id)) || `examine ${noun}`;
}

function topicsOf({ game, player }: Perception, listener: Id | undefined): string {
  const names = listener ? offeredTopics(game, player, listener) : [];
  return listener && names.length > 0 ? ` You could ask ${the(game, listener)} about ${listOf(names, 'or')}.` : '';
}

function absence(context: ParseContext, { id = '', name }: Referent): string {
  const { game } = context;
  const { room, exit } = whereabouts(context, id);
  const [is, has] = isPlural(game, id) ? ['are', 'have'] : ['is', 'has'];
  if (exit)
    return `${capitalise(name)} ${has} just gone ${exit.name}.${trying(game.isPlayer(id) ? `go ${exit.name}` : `follow ${nameOf(game, id)}`)}`;
  const place = room === undefined ? '' : `, but in ${nameOf(game, room)}`;
  const passesBy = game.world.routes.get(id)?.rooms.includes(roomOf(game, context.actor));
  const finding = place || game.isPlayer(id) ? 'go to' : passesBy ? 'wait for' : undefined;
  return `${capitalise(name)} ${is} not here${place}.${trying(finding && `${finding} ${nameOf(game, id)}`)}`;
}

function stockAnswer(context: ParseContext, seen: Perception, remark: Extract<Remark, { type: 'stock' }>): Answer {
  const { game, actor } = context;
  const { verb, words, phrase, x, y } = remark;
  if (x?.id && game.isPlayer(x.id) && isAsleep(game, x.id)) return refusal(asleep(game, x.id));
  if (words.endsWith('open') && x) return opening(seen, x);
  const impression = verb.sense && sensed(seen, verb.sense, nounsIn(phrase)[0]);
  if (impression) return { text: impression, isRefusal: false };
  const forPerson = x?.id && x.id !== actor && isPerson(game, x.id) ? verb.person : undefined;
  const wording = (x && (forPerson ?? verb.thing)) || verb.alone || '';
  const named = verb.pointsTo === 'give' ? y : (x ?? anyReferent(context, phrase));
  // The text that mentions a place often says which way it is.
  const way = verb.pointsTo === 'exits' && x?.type === 'mentioned' && namesAnExit(seen, x.sentence) && x.sentence;
  const text = (way || filledIn(wording, remark)) + pointerFor(seen, verb, verb.thing ? x : undefined, named?.id);
  return { text, isRefusal: !verb.isDone || wording.startsWith('Nothing comes'), isAside: verb.isAside };
}

const namesAnExit = ({ exits }: Perception, sentence: string): boolean =>
  exits.some(({ name }) => ` ${wordsOf(sentence)} `.includes(` ${wordsOf(name)} `));

/** Where the wording repeats the verb, it repeats the rest too, as in "trying to tie the rope to the post". */
function filledIn(wording: string, { words, phrase, x, y }: Extract<Remark, { type: 'stock' }>): string {
  const name = x?.name ?? '';
  const [first = '', second = ''] = nounsIn(phrase);
  const link = phrase.slice(phrase.indexOf(first) + first.length, phrase.lastIndexOf(second));
  const tail = y && y.noun !== x?.noun ? link + y.name : '';
  const deed = [words, leadOf(phrase), name + tail].filter(Boolean).join(' ');
  return wording.replace(/\$verb \$it|\$verb|\$it/g, (mark) =>
    mark === '$it' ? name : mark === '$verb' ? words : deed,
  );
}

/** `named` is whom or what the line is addressed to. */
function pointerFor(seen: Perception, { pointsTo }: StockVerb, x: Referent | undefined, named?: Id): string {
  const thing = x?.id;
  const { game, player, characters } = seen;
  const isListener =
    named && seen.withinReach.includes(named) && (isPerson(game, named) || useOf(seen, named)?.startsWith('talk'));
  const listener = isListener ? named : characters[0];
  const someone = listener && nameOf(game, listener);
  const talking = someone ? `talk to ${someone}` : undefined;
  const use = thing && useOf(seen, thing);
  switch (pointsTo) {
    case 'examine':
      return trying(thing && `examine ${nameOf(game, thing)}`);
    case 'exits':
      return thing && (game.kind(thing) === 'door' || game.get(thing, 'hints')) ? trying(use) : waysOut(seen);
    case 'trade':
      return trying(rulebookOf(game.world).verbsByFirstWord.has('trade') ? 'trade THING' : talking);
    case 'talk':
      return trying(talking);
    case 'give':
      return trying(
        thing && someone && game.place(thing) === player ? `give ${nameOf(game, thing)} to ${someone}` : use,
      );
    case 'nothing':
      return '';
    default:
      return !use && A_WAY.test(x?.noun ?? '') ? waysOut(seen) : trying(use);
  }
}

/** For a verb whose noun is plainly here, but is nothing that the verb can act on. */
function cannot(seen: Perception, verb: string, x: Referent): Answer | undefined {
  const { game, player } = seen;
  const { id, noun, name } = x;
  if (x.type === 'mentioned') {
    if (verb !== 'examine' && verb !== 'read') return refusal(sceneryRefusal(seen, verb, name));
    if (seen.isDark) return refusal(`It is too dark to make out ${name}.`);
    const text = x.sentence
      ? `${x.sentence} You make out no more than that.`
      : `You see nothing special about ${name}.`;
    return { text, isRefusal: false };
  }
  if (id === undefined) return undefined;
  if (id === player)
    return refusal(verb === 'talk' ? 'You have heard it all before.' : 'You cannot do that to yourself.');
  if (game.isPlayer(id))
    return refusal(
      isAsleep(game, id) ? asleep(game, id) : `${name} is another player. To talk, type say and your words.`,
    );
  if (verb === 'open' || verb === 'unlock') return opening(seen, x);
  if (verb === 'read' && looksWritten(seen, id))
    return refusal(`You would learn no more of ${name} by reading than by looking.${trying(`examine ${noun}`)}`);
  if (verb !== 'get') return undefined;
  return refusal(game.place(id) === player ? `You have ${name} already.` : `You can't take ${name}.`);
}

const asleep = (game: Game, player: Id): string =>
  `${The(game, player)} is asleep until they come back to the game. You can get what they hold.`;

/** For "open", with something that has no lock and does not open. */
function opening(seen: Perception, x: Referent): Answer {
  const { id, noun, name } = x;
  const look = id && (holdsThings(seen.game, id) ? 'look in' : looksWritten(seen, id) && 'read');
  if (look) return refusal(`There is no need to open ${name}.${trying(`${look} ${noun}`)}`);
  return refusal(
    sceneryRefusal(seen, 'open', name) + trying(id && !A_WAY.test(name) ? commandFor(seen, x) : undefined),
  );
}

/** A short word is too often a slip away from another that was meant, as "cart" is from "card". */
const LONGEST_SHORT_WORD = 4;

/** Something more helpful to say of a noun that was not found than that it is nowhere, if there is anything. */
export function betterThanMissing(context: ParseContext, problem: Problem, introduction: string): Answer | undefined {
  if (problem.type !== 'not-here' || problem.isExact) return undefined;
  const { noun, verb } = problem;
  const seen = perceive(context.game, context.actor);
  const { game, withinReach, characters } = seen;
  if (isPronoun(noun)) return aside(`I am not sure what you mean by "${noun}".`);
  const recalled = (verb?.name === 'examine' || verb?.name === 'read') && mentionOf(seen, noun, [introduction]);
  if (recalled) return { text: `You know only what you were told: ${recalled}`, isRefusal: false };
  game.work.spend(COSTS.naming * withinReach.length);
  const words = withinReach.flatMap((thing) => game.entity(thing)?.labels[0]?.split(' ') ?? []);
  const meant = noun.length > LONGEST_SHORT_WORD ? likelySlipFor(noun, words) : undefined;
  if (meant) return aside(`You see no ${noun}. Did you mean "${meant}"?`);
  const isTalk = (verb?.name === 'talk' || verb?.name === 'ask') && characters[0] !== undefined;
  if (isTalk) return aside(`Nobody here goes by "${noun}".${trying(`talk to ${nameOf(game, characters[0] as Id)}`)}`);
  return undefined;
}

/** How the built-in verbs refuse what is only mentioned. `$it` is that. */
const REFUSALS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    get: "You can't take $it.",
    attack: 'You think better of harming $it.',
    eat: 'You think better of eating $it.',
    drink: 'You think better of a drink from $it.',
    talk: 'You get no answer from $it.',
    ask: 'You get no answer from $it.',
    give: 'It would do no good to give anything to $it.',
    put: 'It would do no good to put anything in or on $it.',
    open: 'You find no way to open $it.',
    use: 'You find no use for $it.',
    extinguish: 'Nothing comes of trying to put out $it.',
  }),
);

function sceneryRefusal(seen: Perception, verb: string, name: string): string {
  if ((verb === 'open' || verb === 'unlock') && A_WAY.test(name)) {
    const locked = seen.exits.find((exit) => isLocked(seen.game, seen.room, exit));
    return locked
      ? `The way ${locked.name} is locked. To get through ${name}, go that way with whatever it needs.`
      : `You need not ${verb} ${name}: just go that way, and you will be told if anything stops you.${waysOut(seen)}`;
  }
  // A world's own verb is named by its pattern, as in "tie X to Y".
  const [words] = verb.replace(/^own /, '').split(' X');
  return (REFUSALS.get(verb) ?? `Nothing comes of trying to ${words} $it.`).replace('$it', () => name);
}

/** For "look north". It tells no more than `exits` does. */
function viewToward(seen: Perception, way: string): string {
  const { game, player, room } = seen;
  const exit = exitMeant(seen.exits, way);
  if (!exit) return 'You see nothing new that way, and no way to go.';
  const door = exit.door !== undefined && !seen.isDark && nameOf(game, exit.door) ? the(game, exit.door) : '';
  const goal = hasSeen(game, player, exit.to) ? `to ${nameOf(game, exit.to)}` : 'somewhere that you have not been';
  const lock = isLocked(game, room, exit) ? ' It is locked.' : '';
  return `The way ${exit.name} leads ${door && `through ${door}, `}${goal}.${lock}`;
}
