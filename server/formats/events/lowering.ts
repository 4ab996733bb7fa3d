// Rewrites the events language in the core one, where rooms and items are entities rather than numbers.
import { printExpression, printId, printString } from '../../world/language/printer.ts';
import { type Call, contains, type Expression, type Node, PRECEDENCE } from '../../world/language/syntax.ts';
import type { Id } from '../../world/world.ts';
import type { EventsAction, EventsQuery } from './dialect.ts';
import { DOOR_PREFIX, doorId, type Grid } from './grid.ts';
import { ITEM_PREFIX, ORDINAL_PROPERTY, type Room } from './records.ts';

export interface Setting {
  readonly rooms: ReadonlyMap<number, Room>;
  readonly items: ReadonlyMap<number, Id>;
  readonly grid: Grid;
}

const MOST_MOVES_IN_A_LINE = 32;

const text = (value: string): Expression => ({ type: 'literal', value, offset: 0 });
const number = (value: number): Expression => ({ type: 'literal', value, offset: 0 });
const entity = (id: Id): Expression => ({ type: 'entity', id, offset: 0 });
const binding = (name: string): Expression => ({ type: 'binding', name, offset: 0 });
const query = (name: string, ...args: Expression[]): Expression => ({ type: 'query', name, args, offset: 0 });
const binary = (left: Expression, operator: '+' | '-' | '=', right: Expression): Expression => {
  return { type: 'binary', operator, left, right, offset: 0 };
};

export function constantOf(node: Expression | undefined): number | undefined {
  return node?.type === 'literal' && typeof node.value === 'number' ? node.value : undefined;
}

export const rollsDice = (node: Node): boolean =>
  contains([node], (part) => part.type === 'query' && part.name === 'RAND');

export class Lowering {
  readonly #setting: Setting;
  readonly #warn: (offset: number, message: string) => void;

  /** `warn` hears of each number that names nothing. */
  constructor(setting: Setting, warn: (offset: number, message: string) => void) {
    this.#setting = setting;
    this.#warn = warn;
  }

  value(node: Expression): Expression {
    switch (node.type) {
      case 'binding':
        return binary(query('GET', node, text(ORDINAL_PROPERTY)), '-', number(1));
      case 'unary':
        return { ...node, operand: this.value(node.operand) };
      case 'binary':
        return { ...node, left: this.value(node.left), right: this.value(node.right) };
      case 'query':
        return this.#query(node);
      default:
        return node;
    }
  }

  /** As text, since one action may become several. */
  action({ name, args }: Call<'action', string>): string {
    const [first = number(0), second = number(0), third = number(0)] = args;
    const value = (node: Expression, weakest?: number): string => printExpression(this.value(node), weakest);
    const item = (node: Expression): string => printExpression(this.#item(node));
    const room = (node: Expression): string => printExpression(this.#room(node));
    const scoring = (sign: string): string =>
      `SET(ME, 'score', GET(ME, 'score') ${sign} ${value(first, PRECEDENCE.product)})`;
    switch (name as EventsAction) {
      case 'SAY':
        return `SAY(${value(first)})`;
      case 'MOVE':
        return `MOVE(${room(first)}, ${MOST_MOVES_IN_A_LINE})`;
      case 'GIVE_ITEM':
        return `PUT(${item(first)}, ME)`;
      case 'PICKUP_ITEM':
        // The item is named twice, and dice must be rolled only once.
        if (!rollsDice(first)) return pickUp(item(first));
        return `SET(ME, 'chosen', ${item(first)}); ${pickUp("GET(ME, 'chosen')")}; SET(ME, 'chosen', 0)`;
      case 'SPAWN_ITEM_INTO_ROOM':
        return `PUT(${item(second)}, ${room(first)})`;
      case 'REMOVE_ITEM':
        return `PUT(${item(first)}, NOWHERE)`;
      case 'SET_ROOM_EXIT': {
        const isOpen = constantOf(third);
        const isHidden = isOpen === undefined ? `NOT ${value(third, PRECEDENCE.NOT)}` : isOpen ? 'FALSE' : 'TRUE';
        return `SET(${this.#door(first, second)}, 'hidden', ${isHidden})`;
      }
      case 'SET_FREEZE':
        return `FREEZE(${value(first)})`;
      case 'SET_ITEM_DATA':
        return `SET(${item(first)}, 'data', ${value(second)})`;
      case 'SET_META_VISIBLE':
        return `SET(${item(first)}, 'show_data', ${value(second)})`;
      case 'INCREASE_SCORE':
        return scoring('+');
      case 'DECREASE_SCORE':
        return scoring('-');
      case 'END_GAME':
        return "END('ended')";
    }
  }

  #query({ name, args }: Call<'query', string>): Expression {
    const [first = number(0)] = args;
    switch (name as EventsQuery) {
      case 'IN_ROOM':
        return binary(binding('HERE'), '=', this.#room(first));
      case 'HAS_ITEM':
        return query('HAS', binding('ME'), this.#item(first));
      case 'IS_ITEM_IN_ROOM':
        return binary(query('AT', this.#item(first)), '=', binding('HERE'));
      case 'GET_ITEM_DATA':
        return query('GET', this.#item(first), text('data'));
      case 'RAND':
        return query('RAND', ...args.map((arg) => this.value(arg)));
    }
  }

  #item(node: Expression): Expression {
    if (node.type === 'binding') return node;
    return this.#named(node, 'item', ITEM_PREFIX, (id) => this.#setting.items.get(id));
  }

  #room(node: Expression): Expression {
    return this.#named(node, 'room', '', (id) => this.#setting.rooms.get(id)?.id);
  }

  /** An entity is its id, so a computed number needs only its prefix. An id that names nothing has no effect. */
  #named(node: Expression, noun: string, prefix: string, find: (id: number) => Id | undefined): Expression {
    const constant = constantOf(node);
    if (constant === undefined) return binary(text(prefix), '+', this.value(node));
    const id = find(constant);
    if (id === undefined) this.#warn(node.offset, `No ${noun} has the ID ${constant}`);
    return id === undefined ? text(`${prefix}${constant}`) : entity(id);
  }

  #door(roomNode: Expression, exitNode: Expression): string {
    const { rooms, grid } = this.#setting;
    const [room, exit] = [constantOf(roomNode), constantOf(exitNode)];
    grid.switches(room, exit);
    if (room === undefined || exit === undefined) {
      const [roomText, exitText] = [roomNode, exitNode].map((node) =>
        printExpression(this.value(node), PRECEDENCE.product),
      );
      return `'${DOOR_PREFIX}' + ${roomText} + '_' + ${exitText}`;
    }
    const from = rooms.get(room);
    if (from && grid.beyond(from, exit)) return printId(doorId(room, exit));
    if (from) this.#warn(exitNode.offset, `No room lies beyond exit ${exit} of room ${room}`);
    else this.#warn(roomNode.offset, `No room has the ID ${room}`);
    return printString(doorId(room, exit));
  }
}

const pickUp = (item: string): string => `IF(AT(${item}) = HERE, TAKE(${item}))`;
