// Joins an events game's rooms by their places on the grid.
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import { memberOf } from '../reading/fields.ts';
import { DIRECTIONS, type Room } from './records.ts';

/** An exit that events can change passes through a door whose id is this, the room's number, `_` and the exit's. */
export const DOOR_PREFIX = 'exit';

export const doorId = (room: number | string, exit: number): string => `${DOOR_PREFIX}${room}_${exit}`;

export class Grid {
  readonly #cells = new Map<string, Room>();
  /** The exits that events set, as "room exit", with `*` for a number that is computed. */
  readonly #switched = new Set<string>();
  readonly #draft: Draft;

  constructor(draft: Draft, rooms: Iterable<Room>) {
    this.#draft = draft;
    for (const room of rooms) {
      if (!room.cell) continue;
      const cell = `${room.cell.x}, ${room.cell.y}`;
      const other = this.#cells.get(cell);
      if (other) draft.report.add('shared-cell', room.node, `Rooms ${other.id} and ${room.id} are both at ${cell}.`);
      else this.#cells.set(cell, room);
    }
  }

  beyond({ cell }: Room, exit: number): Room | undefined {
    const direction = DIRECTIONS[exit];
    return cell && direction && this.#cells.get(`${cell.x + direction.dx}, ${cell.y + direction.dy}`);
  }

  /** Notes that an event opens or closes an exit. A number that is not given may be any. */
  switches(room: number | undefined, exit: number | undefined): void {
    this.#switched.add(`${room ?? '*'} ${exit ?? '*'}`);
  }

  /** Adds the exits, once every event has been read. */
  connect(): void {
    for (const room of this.#cells.values()) {
      for (const [exit, { name, field }] of DIRECTIONS.entries()) {
        const to = this.beyond(room, exit)?.id;
        const isOpen = room.open[exit];
        if (to === undefined && isOpen) {
          const message = `No room lies ${name} of ${quote(room.definition.name ?? room.id)}, so that exit is closed.`;
          this.#draft.report.add('dangling-exit', memberOf(room.node, field) ?? room.node, message);
        }
        if (to === undefined) continue;
        const door = this.#isSwitched(room, exit)
          ? this.#draft.addThing({ kind: 'door', name: '', props: { hidden: !isOpen } }, doorId(room.id, exit))
          : undefined;
        if (door || isOpen) this.#draft.addExit(room.definition, name, { to, door });
      }
    }
  }

  #isSwitched({ id }: Room, exit: number): boolean {
    return [`${id} ${exit}`, `${id} *`, `* ${exit}`, '* *'].some((key) => this.#switched.has(key));
  }
}
