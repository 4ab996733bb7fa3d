// The jobs that run a story. Each is a function of its arguments alone, and runs in a process that can read no data.

import { getHeapStatistics } from 'node:v8';
import { Budget, type Fault, StoryFault } from './budget.ts';
import { ObjectTree } from './objects.ts';
import { NOTHING_OBSERVED, type Observation, observe } from './observing.ts';
import type { Piece } from './screen.ts';
import { type Awaited, type MachineSnapshot, ZMachine } from './z-machine.ts';

export interface Assignment {
  readonly hash: string;
  /** Left out at first, as the process usually has the story already. */
  readonly bytes?: Uint8Array;
  readonly mostSteps: number;
}

export type Outcome<Result> = { readonly result: Result } | { readonly fault: Fault | 'unknown-story' };

export interface RawTurn extends Pick<Observation, 'statusLine' | 'roomName' | 'score' | 'inventory'> {
  /** All that the next turn needs, as JSON. */
  readonly machine: string;
  readonly awaited: Awaited;
  readonly pieces: readonly Piece[];
  readonly steps: number;
  /** Present while the hero is seen to be in it. */
  readonly room?: number;
  /** The room that the hero was seen to leave. */
  readonly from?: { readonly room: number; readonly name: string };
}

interface Stored {
  readonly snapshot: MachineSnapshot;
  readonly observation: Observation;
}

/** Some stories ask for a key or a file's name before they save. */
const MOST_QUESTIONS_BEFORE_SAVING = 3;
/** A story's compiled code takes up to about this many times its size. */
const HEAP_BYTES_FOR_A_BYTE = 60;

/** By hash, the least lately used first. */
const machines = new Map<string, ZMachine>();

export function begin(assignment: Assignment, seed: number): Outcome<RawTurn> {
  return attempt(assignment, (machine, budget) => {
    machine.begin(seed, budget);
    return turnOf(machine, assignment, NOTHING_OBSERVED);
  });
}

export function play(assignment: Assignment, stored: string, line: string): Outcome<RawTurn> {
  return attempt(assignment, (machine, budget) => {
    const { snapshot, observation }: Stored = JSON.parse(stored);
    machine.load(snapshot, budget);
    const before = new ObjectTree(machine);
    machine.type(line);
    return turnOf(machine, assignment, observation, before);
  });
}

/** Another interpreter can resume only from the story's own save instruction, so the story is asked to save. */
export function exportSave(assignment: Assignment, stored: string): Outcome<Uint8Array> {
  return attempt(assignment, (machine, budget) => {
    machine.load((JSON.parse(stored) as Stored).snapshot, budget);
    if (machine.awaited !== 'line') throw new StoryFault('cannot-save');
    machine.wantsSave = true;
    for (const line of ['save', ...Array<string>(MOST_QUESTIONS_BEFORE_SAVING).fill('')]) {
      if (!machine.quit) machine.type(line);
      if (machine.saved) return machine.saved;
    }
    throw new StoryFault('cannot-save');
  });
}

export function importSave(assignment: Assignment, quetzal: Uint8Array, seed: number): Outcome<RawTurn> {
  return attempt(assignment, (machine, budget) => {
    // A save holds no windows, so they are as the story's opening leaves them.
    machine.begin(seed, budget);
    machine.load(machine.snapshot(), budget);
    try {
      machine.resumeFrom(Uint8Array.from(quetzal));
    } catch (error) {
      throw error instanceof StoryFault ? error : new StoryFault('damaged-save');
    }
    return turnOf(machine, assignment, NOTHING_OBSERVED);
  });
}

function attempt<Result>(
  { hash, bytes, mostSteps }: Assignment,
  work: (machine: ZMachine, budget: Budget) => Result,
): Outcome<Result> {
  try {
    const machine = machines.get(hash) ?? (bytes && new ZMachine(bytes));
    if (!machine) return { fault: 'unknown-story' };
    keep(hash, machine);
    return { result: work(machine, new Budget(mostSteps)) };
  } catch (error) {
    return { fault: error instanceof StoryFault ? error.fault : 'crash' };
  }
}

function keep(hash: string, machine: ZMachine): void {
  const isNew = !machines.delete(hash);
  machines.set(hash, machine);
  if (!isNew) return;
  let room = getHeapStatistics().heap_size_limit / HEAP_BYTES_FOR_A_BYTE;
  for (const [other, { m: memory }] of [...machines].reverse()) {
    room -= memory.byteLength;
    if (room < 0 && other !== hash) machines.delete(other);
  }
}

function turnOf(machine: ZMachine, { mostSteps }: Assignment, known: Observation, before?: ObjectTree): RawTurn {
  const { awaited } = machine;
  const { steps } = machine.budget;
  const pieces = machine.screen.finish(machine.version > 3);
  const snapshot = machine.snapshot();

  function ask(line: string): string {
    if (awaited !== 'line') return '';
    try {
      machine.load(snapshot, new Budget(mostSteps));
      machine.type(line);
    } catch {
      // Nobody typed this line, so its failure must not undo the turn.
      return '';
    }
    return machine.screen
      .finish(true)
      .map((piece) => (piece.type === 'text' ? piece.text : ''))
      .join('');
  }

  const observation = observe(machine, known, before, ask);
  const { statusLine, roomName, score, inventory, isPlaced, hero, room } = observation;
  // Until the hero has been found, the room that they were in may not have been known.
  const left = known.room ?? (known.hero === undefined ? before?.roomAround(hero) : undefined);
  const hasLeft = isPlaced && left !== undefined && left !== room && before?.isWithin(hero, left);
  return {
    machine: JSON.stringify({ snapshot, observation } satisfies Stored),
    awaited,
    pieces,
    steps: Math.ceil(steps),
    statusLine,
    roomName,
    score,
    inventory,
    room: isPlaced ? room : undefined,
    from: hasLeft ? { room: left, name: known.roomName } : undefined,
  };
}
