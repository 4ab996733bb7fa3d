// The common conditions and actions as sentences with blanks. Each is a piece of rule text, whose `_names` are the
// blanks, so the real parser both reads them and writes them.
import type { RuleDefinition, WorldDefinition } from '../../../server/world/definition.ts';
import { printExpression, printId, printString } from '../../../server/world/language/printer.ts';
import { type Node, textOf } from '../../../server/world/language/syntax.ts';
import type { Language } from '../../../server/world/rule-text.ts';
import { idsOf, likeliest, type Sort } from './parts.ts';
import { clausesIn } from './rule-text.ts';

export type ClauseLanguage = Exclude<Language, 'text'>;

export interface Pattern {
  readonly sentence: string;
  readonly source: string;
}

/** `sort` for a room or a thing, which is `likely` to have some property, and `among` for a role or an ending. Otherwise `initial` tells text from a number. */
export const BLANKS = {
  _room: { label: 'room', sort: 'room' },
  _thing: { label: 'thing', sort: 'thing', likely: 'portable' },
  _item: { label: 'item', sort: 'item', likely: 'portable' },
  _lock: { label: 'thing', sort: 'thing', likely: 'locked' },
  _lamp: { label: 'thing', sort: 'thing', likely: 'lightable' },
  _secret: { label: 'thing', sort: 'thing', likely: 'hidden' },
  _who: { label: 'character', sort: 'character' },
  _place: { label: 'place', sort: 'anything' },
  _fact: { label: 'fact', initial: 'it happened' },
  _timer: { label: 'timer', initial: 'alarm' },
  _role: { label: 'role', among: 'roles' },
  _ending: { label: 'ending', among: 'endings' },
  _text: { label: 'text', initial: '' },
  _count: { label: 'number', initial: 2 },
} as const satisfies Record<
  string,
  { label: string; among?: 'roles' | 'endings'; sort?: Sort; likely?: string; initial?: string | number }
>;

export type Blank = keyof typeof BLANKS;
export type Fillings = Partial<Record<Blank, string | number>>;

export interface Clause {
  readonly source: string;
  /** Absent from one that can only be written out. */
  readonly pattern?: Pattern;
  readonly fillings: Fillings;
}

const PATTERNS: Readonly<Record<ClauseLanguage, readonly Pattern[]>> = {
  condition: [
    { sentence: 'the player has _item', source: 'HAS(ME, _item)' },
    { sentence: 'the player does not have _item', source: 'NOT HAS(ME, _item)' },
    { sentence: 'the player is in _room', source: 'HERE = _room' },
    { sentence: 'the thing offered or used is _thing', source: 'X = _thing' },
    { sentence: 'the thing offered or used is not _thing', source: 'X != _thing' },
    { sentence: '_who has _item', source: 'HAS(_who, _item)' },
    { sentence: '_thing is in _place', source: 'AT(_thing) = _place' },
    { sentence: '_thing is not in _place', source: 'AT(_thing) != _place' },
    { sentence: 'it is remembered that _fact', source: 'GET(GAME, _fact)' },
    { sentence: 'it is not remembered that _fact', source: 'NOT GET(GAME, _fact)' },
    { sentence: '_lock is locked', source: "GET(_lock, 'locked')" },
    { sentence: '_lock is unlocked', source: "NOT GET(_lock, 'locked')" },
    { sentence: '_lamp is lit', source: "GET(_lamp, 'lit')" },
    { sentence: 'somebody is in _room', source: 'PLAYERS(_room) > 0' },
    { sentence: 'at least _count players are here', source: 'PLAYERS(HERE) >= _count' },
    { sentence: 'the player’s role is _role', source: 'ROLE(ME) = _role' },
    { sentence: 'the player’s role is not _role', source: 'ROLE(ME) != _role' },
    { sentence: '_place holds at least _count things', source: 'COUNT(_place) >= _count' },
  ],
  effect: [
    { sentence: 'say _text', source: 'SAY(_text)' },
    { sentence: 'give the player _item', source: 'TAKE(_item)' },
    { sentence: 'silently give the player _item', source: 'PUT(_item, ME)' },
    { sentence: 'the gift is accepted', source: 'PUT(X, Y)' },
    { sentence: 'bring _thing here', source: 'PUT(_thing, HERE)' },
    { sentence: 'put _thing in _place', source: 'PUT(_thing, _place)' },
    { sentence: 'take _thing out of the world', source: 'PUT(_thing, NOWHERE)' },
    { sentence: 'send _who to _room', source: 'WALK(_who, _room)' },
    { sentence: 'move the player to _room', source: 'MOVE(_room)' },
    { sentence: 'unlock _lock', source: "SET(_lock, 'locked', FALSE)" },
    { sentence: 'lock _lock', source: "SET(_lock, 'locked', TRUE)" },
    { sentence: 'reveal _secret', source: "SET(_secret, 'hidden', FALSE)" },
    { sentence: 'describe _place from now on as _text', source: "SET(_place, 'text', _text)" },
    { sentence: 'from now on _who says _text', source: "SET(_who, 'speech', _text)" },
    { sentence: 'remember that _fact', source: 'SET(GAME, _fact, TRUE)' },
    { sentence: 'forget that _fact', source: 'SET(GAME, _fact, FALSE)' },
    { sentence: 'award _count points', source: "SET(ME, 'score', GET(ME, 'score') + _count)" },
    { sentence: 'start _timer to run for _count turns', source: 'START(_timer, _count)' },
    { sentence: 'tell everyone _text', source: 'TELL(GAME, _text)' },
    { sentence: 'refuse, saying _text', source: 'REFUSE(_text)' },
    { sentence: 'win the game, saying _text', source: "END('won', _text)" },
    { sentence: 'the player loses, saying _text', source: "END('lost', _text)" },
    { sentence: 'tell the player alone _text', source: 'WHISPER(_text)' },
    { sentence: 'swap _thing for _item', source: 'SWAP(_thing, _item)' },
    { sentence: 'end the story for everyone with _ending', source: 'FINISH(_ending)' },
    { sentence: 'try no more rules', source: 'STOP' },
  ],
};

const BLANK = /_[a-z]+/g;

const blanksOf = ({ sentence }: Pattern): Blank[] => (sentence.match(BLANK) ?? []) as Blank[];

/** The patterns that the draft's version of the format has the words for. */
export const patternsOf = (world: WorldDefinition, language: ClauseLanguage): Pattern[] =>
  PATTERNS[language].filter((pattern) => clausesIn(world, language, pattern.source));

/** Splits rule text into clauses, or gives nothing if it does not parse. Each action keeps its author's spelling. */
export function readClauses(world: WorldDefinition, language: ClauseLanguage, text: string): Clause[] | undefined {
  return clausesIn(world, language, text)?.map((node, index, nodes) => {
    const isStatement = node.type === 'action' || node.type === 'if' || node.type === 'for';
    const source = isStatement
      ? text.slice(node.offset, nodes[index + 1]?.offset).replace(/[\s;]+$/, '')
      : printExpression(node);
    for (const pattern of patternsOf(world, language)) {
      const fillings: Fillings = {};
      const [shape] = clausesIn(world, language, pattern.source) ?? [];
      if (shape && fits(world, shape, node, fillings)) return { source, pattern, fillings };
    }
    return { source, fillings: {} };
  });
}

/** An entry of a `do` that is a list, as rule text. */
export const actionsIn = (entry: string | { say: string }): string =>
  typeof entry === 'string' ? entry : `SAY(${printString(entry.say)})`;

/** For a `do` that its author keeps as a list. */
export function writeList(clauses: readonly Clause[]): RuleDefinition['do'] {
  const entries = clauses.map(({ source, pattern, fillings }) =>
    pattern?.source === 'SAY(_text)' ? { say: `${fillings._text}` } : source.trim(),
  );
  return entries.some(Boolean) ? entries.filter(Boolean) : undefined;
}

export function writeClauses(world: WorldDefinition, language: ClauseLanguage, clauses: readonly Clause[]): string {
  const sources = clauses.map(({ source }) => source.trim()).filter(Boolean);
  if (language === 'effect' || sources.length < 2) return sources.join('; ');
  const isLoose = (node: Node | undefined): boolean => node?.type === 'binary' && node.operator === 'OR';
  const bracketed = (source: string): string =>
    isLoose(clausesIn(world, language, source)?.[0]) ? `(${source})` : source;
  return sources.map(bracketed).join(' AND ');
}

export function clauseOf(pattern: Pattern, fillings: Fillings): Clause {
  const source = pattern.source.replace(BLANK, (blank) => {
    const filling = fillings[blank as Blank] ?? '';
    if (typeof filling === 'number') return `${filling}`;
    return 'sort' in BLANKS[blank as Blank] ? printId(filling) : printString(filling);
  });
  return { source, pattern, fillings };
}

/** Returns undefined if the world has nothing yet to fill a blank with. */
export function beginClause(world: WorldDefinition, pattern: Pattern): Clause | undefined {
  const fillings: Fillings = {};
  for (const name of blanksOf(pattern)) {
    const blank = BLANKS[name];
    fillings[name] =
      'sort' in blank
        ? likeliest(world, blank.sort, 'likely' in blank ? blank.likely : undefined)
        : 'among' in blank
          ? Object.keys(world[blank.among] ?? {})[0]
          : blank.initial;
    if (fillings[name] === undefined) return undefined;
  }
  return clauseOf(pattern, fillings);
}

export const withEllipses = ({ sentence }: Pattern): string => sentence.replace(BLANK, '…');

function fits(world: WorldDefinition, shape: Node, node: Node | undefined, fillings: Fillings): boolean {
  if (shape.type === 'entity') {
    const filling = fillingFor(world, shape.id as Blank, node);
    fillings[shape.id as Blank] = filling;
    return filling !== undefined;
  }
  if (!node || wordOf(shape) !== wordOf(node)) return false;
  const [wanted, found] = [childrenOf(shape), childrenOf(node)];
  return wanted.length === found.length && wanted.every((child, index) => fits(world, child, found[index], fillings));
}

function fillingFor(world: WorldDefinition, name: Blank, node: Node | undefined): string | number | undefined {
  const blank = BLANKS[name];
  if ('sort' in blank)
    return node?.type === 'entity' && idsOf(world, blank.sort).includes(node.id) ? node.id : undefined;
  if ('among' in blank || typeof blank.initial === 'string') return textOf(node);
  return node?.type === 'literal' && typeof node.value === 'number' ? node.value : undefined;
}

function wordOf(node: Node): string {
  const word = 'name' in node ? node.name : 'operator' in node ? node.operator : 'value' in node ? node.value : '';
  return JSON.stringify([node.type, word]);
}

function childrenOf(node: Node): readonly Node[] {
  if (node.type === 'binary') return [node.left, node.right];
  return node.type === 'unary' ? [node.operand] : 'args' in node ? node.args : [];
}
