// Authors often split one deed in two: a command sets a flag, and a rule of the same turn acts on it and clears it.
// The relaxed game never clears a flag, and so would do the two halves in different rooms unless they were joined.

import { HERE } from '../layout.ts';
import { allEffects, type Clause, conjunctsOf, type Test } from '../program.ts';

const flagIn = (test: Test): number[] => (test.type === 'is' && test.value === 0 && !test.isWanted ? [test.slot] : []);

/** The flag that a clause clears whenever it is set. */
function clearedBy({ room, test, effects }: Clause): number | undefined {
  const isCleared = (slot: number): boolean =>
    effects.some((effect) => effect.type === 'set' && effect.slot === slot && effect.value === 0);
  return room === 0 ? flagIn(test).find(isCleared) : undefined;
}

export class Sequels {
  readonly #clauses: readonly Clause[];
  /** The flags that never outlast a turn. */
  readonly #signals: ReadonlySet<number>;

  /** `clauses` are those that follow every command, in their order. */
  constructor(clauses: readonly Clause[]) {
    this.#clauses = clauses;
    this.#signals = new Set(clauses.flatMap((clause) => clearedBy(clause) ?? []));
  }

  isSequel(clause: Clause): boolean {
    return this.#awaitedBy(clause).length > 0;
  }

  /** The clauses that one may set off before its flags are cleared, and all those flags. */
  of(first: Clause): { clauses: Clause[]; signals: Set<number> } {
    const next = this.#clauses.indexOf(first) + 1;
    const live = new Set(this.#raisedBy(first));
    const sequels = { clauses: [] as Clause[], signals: new Set(live) };
    for (const clause of live.size > 0 ? [...this.#clauses.slice(next), ...this.#clauses.slice(0, next)] : []) {
      if (!this.#awaitedBy(clause).some((slot) => live.has(slot))) continue;
      sequels.clauses.push(clause);
      live.delete(clearedBy(clause) ?? HERE);
      for (const slot of this.#raisedBy(clause)) for (const flags of [live, sequels.signals]) flags.add(slot);
    }
    return sequels;
  }

  #awaitedBy({ test }: Clause): number[] {
    return conjunctsOf(test)
      .flatMap(flagIn)
      .filter((slot) => this.#signals.has(slot));
  }

  #raisedBy({ effects }: Clause): number[] {
    return allEffects(effects).flatMap((effect) =>
      effect.type === 'set' && effect.value !== 0 && this.#signals.has(effect.slot) ? effect.slot : [],
    );
  }
}
