// The ways of saying where to go: "go north", "enter shed", "upstairs", "climb the ladder", "go to the yard".

import { nameOf } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf, roomsVisited } from '../engine/players.ts';
import { seatOf } from '../engine/riding.ts';
import { exitsOf, roomAround } from '../engine/surroundings.ts';
import { disembark } from '../engine/verbs/board.ts';
import { go } from '../engine/verbs/go.ts';
import { wordsOf } from '../world/text.ts';
import type { Exit, Id } from '../world/world.ts';
import { directionOf, exitMeant, exitToward, matchExits } from './directions.ts';
import {
  type Act,
  type Candidate,
  type Clause,
  type GrammarLine,
  type ParseContext,
  problemAt,
  RANK,
  type Rank,
  remarkAt,
} from './meaning.ts';
import { foldAnyScript, matchWholeWords, withoutArticle } from './nouns.ts';
import { linesFor } from './patterns.ts';
import { matchPhrases } from './phrases.ts';
import { isPerson } from './pronouns.ts';
import { mentionOf } from './prose.ts';
import { referentAmong, resolve, whereabouts } from './resolver.ts';

const plainWords = (text: string): string => withoutArticle(wordsOf(foldAnyScript(text)));
const only = (exits: readonly Exit[]): Exit | undefined => (exits.length === 1 ? exits[0] : undefined);
const exitsHere = ({ game, actor }: ParseContext): readonly Exit[] => exitsOf(game, roomOf(game, actor));

function hasWords(name: string, typed: string): boolean {
  const words = plainWords(name).split(' ');
  return typed !== '' && typed.split(' ').every((word) => words.includes(word));
}

/** Just as if the player had typed the exit, so that the world's phrases hear it. */
export function going(context: ParseContext, { name }: Exit): Act {
  const bare = matchPhrases(context, name);
  const phrases = bare.length > 0 ? bare : matchPhrases(context, `go ${name}`);
  return { type: 'action', action: { phrases, command: { verb: go, x: '', y: '', word: name } } };
}

/** What follows `go` itself. One that names no exit is still the verb's to refuse, and the world's rules' to hear. */
export function readExit(context: ParseContext, clause: Clause, rank: Rank): Candidate {
  const { line, text } = clause;
  if (!text) {
    const waiting = { ...clause, line: { ...line, parts: [...line.parts, 'TEXT'] } };
    return problemAt(RANK.noNoun, {
      type: 'missing',
      clause: waiting,
      slot: 'text',
      question: `Where do you want to ${line.words}?`,
    });
  }
  const exits = exitsHere(context);
  const asTyped = matchExits(exits, text);
  const matches = asTyped.length > 0 ? asTyped : matchExits(exits, text.replace(/^(?:to )?(?:the )?/, ''));
  if (matches.length > 1) {
    const choices = matches.map(({ name }) => ({ name, clause: { ...clause, text: name.toLowerCase() } }));
    return problemAt(rank, { type: 'ambiguous', among: 'exits', lead: line.words, choices });
  }
  const direction = directionOf(text);
  const word = matches[0]?.name ?? direction ?? text;
  const action = { phrases: [], command: { verb: go, x: '', y: '', word } };
  if (matches[0] || direction) return { rank: matches[0] ? rank : RANK.unsuited, meaning: { type: 'action', action } };
  const noun = withoutArticle(text.replace(/^(?:(?:back|out|over|through|in|into|to|towards?) )+/, ''));
  const otherwise: Act['otherwise'] = () => {
    const sentence = mentionOf(perceive(context.game, context.actor), noun, []);
    return context.game.world.hasExactWording
      ? undefined
      : { type: 'remark', remark: { type: 'unknown-place', noun, sentence } };
  };
  return { rank: RANK.outOfReach, meaning: { type: 'action', action, otherwise } };
}

/** Lines that take the exit which `find` gives, and mean nothing where it gives none. */
function taking(
  patterns: readonly string[],
  find: (context: ParseContext, clause: Clause) => Exit | undefined,
): GrammarLine[] {
  return linesFor(patterns, RANK.synonym, (context, clause) => {
    const exit = find(context, clause);
    return exit && { rank: RANK.synonym, meaning: going(context, exit) };
  });
}

const called =
  (...names: string[]) =>
  (context: ParseContext): Exit | undefined =>
    names.map((name) => exitMeant(exitsHere(context), name)).find(Boolean);

const wayOut = (context: ParseContext): Exit | undefined =>
  called('out', 'outside', 'exit')(context) ?? only(exitsHere(context));

const INTERPRETER_COMMANDS = {
  undo: ['undo'],
  back: ['back/return', 'go back', 'retrace my? steps?'],
  brief: ['brief/superbrief'],
  verbose: ['verbose'],
  again: ['again'],
} as const;

export const WAY_LINES: readonly GrammarLine[] = [
  ...Object.entries(INTERPRETER_COMMANDS).flatMap(([type, patterns]) =>
    linesFor(patterns, RANK.builtIn, () => ({
      rank: RANK.builtIn,
      meaning: { type: type as keyof typeof INTERPRETER_COMMANDS },
    })),
  ),
  // A published format asks whether "g" is go or get.
  ...linesFor(['g'], RANK.synonym, () => ({ rank: RANK.synonym, meaning: { type: 'again' } })),
  ...linesFor(
    ['exit/out/disembark/dismount/stand', 'get/go/climb/step/jump out/off/ashore', 'get/stand up', 'get/climb down'],
    RANK.worldsOwn,
    (context) => {
      const x = seatOf(context.game, context.actor);
      const command = x && { verb: disembark, x, y: '', word: '' };
      return command
        ? { rank: RANK.builtIn, meaning: { type: 'action', action: { phrases: [], command } } }
        : undefined;
    },
  ),
  ...taking(
    [
      'climb/enter/ascend/descend/scale/cross/use/go X',
      'go/walk/climb/crawl/get/slide/swim up/down/through/into/in/across/over/along X',
    ],
    wayVia,
  ),
  ...taking(['enter/inside/indoors', 'go/get/step in/inside/indoors'], called('in', 'inside', 'enter')),
  ...taking(['exit/out/disembark'], wayOut),
  ...taking(['go/get/step/climb? out/outside/outdoors'], called('out', 'outside', 'exit')),
  ...taking(
    ['go/walk/climb? upstairs', 'ascend', 'go/walk/run/climb up the? stairs/steps/ladder'],
    called('up', 'upstairs'),
  ),
  ...taking(
    ['go/walk/climb? downstairs', 'descend', 'go/walk/run/climb down the? stairs/steps/ladder'],
    called('down', 'downstairs'),
  ),
  ...taking(['go? north/south east/west'], (context, { line }) => called(line.words.replace(/^go | /g, ''))(context)),
  ...taking(
    [
      'climb/crawl/head/move/run/sneak/creep/flee/swim/wade/ride/jump/travel/continue/proceed/keep_going/go/walk back/to/to_the? TEXT',
    ],
    (context, { text }) => (text.length > 1 || directionOf(text) ? exitMeant(exitsHere(context), text) : undefined),
  ),
  ...taking(['go/walk/head/run/climb X up/down/along/across/through/into/to/towards TEXT'], (context, { x }) =>
    directionOf(x) ? exitMeant(exitsHere(context), x) : undefined,
  ),
  ...taking(['enter TEXT', 'go/walk/step/climb/crawl/get through/into/inside/in/out_of/out TEXT'], wayInto),
  ...taking(['exit/leave TEXT'], (context, { text }) =>
    /^(?:the |this )?(?:room|place|here)$/.test(text) ||
    roomsCalled(context, text).includes(roomOf(context.game, context.actor))
      ? wayOut(context)
      : undefined,
  ),
  ...taking(['climb/ascend up? X'], (context, { x }) => climbed(context, x, /tree$/.test(x) ? ['up'] : ['up', 'down'])),
  ...taking(['descend/climb_down X'], (context, { x }) => climbed(context, x, ['down'])),
  ...taking(['cross/cross_over X', 'go/walk across/over X'], wayAcross),
  ...linesFor(
    [
      'go/walk/run/head/travel/return/take_me/take_us back/back_out/out/over? to/toward/towards TEXT',
      'goto/visit/enter/find/go_find/go_see TEXT',
    ],
    RANK.synonym,
    readPlace,
  ),
  ...linesFor(['wait for/until/till TEXT', 'wait here for/until TEXT'], RANK.synonym, (context, { text }) => {
    const x = referentAmong(context, text);
    const mayCome = x?.type === 'absent' && context.game.world.routes.has(x.id);
    return mayCome ? { rank: RANK.synonym, meaning: { type: 'await', x } } : undefined;
  }),
  ...linesFor(['follow/chase X', 'go after X'], RANK.synonym, (context, { x }) => {
    const leader = resolve(context, x);
    if (leader?.type !== 'absent' || context.game.isPlayer(leader.id)) return undefined;
    const { exit } = whereabouts(context, leader.id);
    return exit
      ? { rank: RANK.synonym, meaning: going(context, exit) }
      : remarkAt(RANK.outOfReach, { type: 'absent', x: leader });
  }),
];

/** The exit whose `via` is named. Of two that share it, the one that goes the way that was typed, or else up. */
function wayVia(context: ParseContext, { line, x }: Clause): Exit | undefined {
  const { game, actor } = context;
  const exits = exitsHere(context).filter(({ via }) => via !== undefined);
  if (exits.length === 0) return undefined;
  const { ids } = matchWholeWords(context, [perceive(game, actor).withinReach], x);
  const isNamed = ({ via = '' }: Exit): boolean =>
    (game.kind(via) ?? 'room') === 'room' ? hasWords(via, plainWords(x)) : ids.some((id) => game.original(id) === via);
  const named = exits.filter(isNamed);
  return exitToward(named, /down|descend/.test(line.words) ? 'down' : 'up') ?? named[0];
}

/** By the exit's own name, its door, or the room beyond. */
function wayInto(context: ParseContext, { text }: Clause): Exit | undefined {
  const { game, actor } = context;
  const { exits, withinReach } = perceive(game, actor);
  const typed = plainWords(text);
  const { ids } = matchWholeWords(context, [withinReach], text);
  return (
    exitMeant(exits, typed) ??
    only(exits.filter(({ door }) => door !== undefined && ids.includes(door))) ??
    only(exits.filter(({ name }) => hasWords(name, typed))) ??
    only(exits.filter(({ to }) => hasWords(nameOf(game, to), typed)))
  );
}

function climbed(context: ParseContext, noun: string, ways: readonly string[]): Exit | undefined {
  if (!/(?:stair(?:s|case|way)?|steps|ladder|tree)$/.test(noun)) return undefined;
  const found = resolve(context, noun);
  return found && found.type !== 'absent'
    ? ways.map((way) => exitToward(exitsHere(context), way)).find(Boolean)
    : undefined;
}

/** The only way on, for one who is at a bridge. */
function wayAcross(context: ParseContext, { x }: Clause): Exit | undefined {
  const exits = exitsHere(context);
  if (exits.length !== 2 || !/(?:bridge|ford|causeway)$/.test(x) || !resolve(context, x)) return undefined;
  return only(exits.filter(({ to }) => to !== context.memory?.trail.at(-2)));
}

/** A room that has been seen, or wherever somebody or something is known to be. */
function readPlace(context: ParseContext, clause: Clause): Candidate | undefined {
  const { game } = context;
  const x = clause.line.words === 'enter' ? undefined : resolve(context, clause.text);
  // "go to Tranter" is for her, and not for Miss Tranter's Room.
  const isForPerson = x?.type === 'absent' && isPerson(game, x.id);
  const rooms = roomsCalled(context, clause.text).filter(
    (room) => !isForPerson || plainWords(nameOf(game, room)) === plainWords(clause.text),
  );
  const names = [...new Set(rooms.map((room) => nameOf(game, room)))];
  if (names.length > 1) {
    const choices = names.map((name) => ({ name, clause: { ...clause, text: name.toLowerCase() } }));
    return problemAt(RANK.synonym, { type: 'ambiguous', among: 'rooms', lead: 'go to', choices });
  }
  if (names[0] !== undefined) return { rank: RANK.synonym, meaning: { type: 'travel', rooms, name: names[0] } };
  if (x?.type === 'here' && game.isPlayer(x.id))
    return { rank: RANK.synonym, meaning: { type: 'travel', rooms: [roomOf(game, context.actor)], name: x.name } };
  // The room next door need not have been seen, if the text here names it.
  const nextDoor = x?.type !== 'absent' && x && wayInto(context, clause);
  if (nextDoor) return { rank: RANK.synonym, meaning: going(context, nextDoor) };
  if (x?.type !== 'absent' && clause.line.words.startsWith('take'))
    return remarkAt(RANK.stock, { type: 'unknown-place', noun: withoutArticle(clause.text) });
  if (x?.type !== 'absent') return undefined;
  const { room, exit } = whereabouts(context, x.id);
  const goal = game.isPlayer(x.id) ? roomAround(game, x.id) : room;
  if (goal !== undefined) return { rank: RANK.synonym, meaning: { type: 'travel', rooms: [goal], name: x.name } };
  return exit ? { rank: RANK.synonym, meaning: going(context, exit) } : remarkAt(RANK.stock, { type: 'absent', x });
}

/** The rooms that the player has seen and that go by this name. A whole name hides the others. */
function roomsCalled({ game, actor }: ParseContext, name: string): Id[] {
  const typed = plainWords(name);
  const known = [...new Set([...roomsVisited(game, actor), ...game.world.seenAtStart])];
  game.work.spend(4 * known.length);
  const fitting = known.filter((room) => hasWords(nameOf(game, room), typed));
  const whole = fitting.filter((room) => plainWords(nameOf(game, room)) === typed);
  return whole.length > 0 ? whole : fitting;
}
