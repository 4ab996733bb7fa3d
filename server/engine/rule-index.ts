// Finds the rules for a trigger and a place, so that a command costs nothing for rules that are elsewhere.
import { appendTo } from '../world/collections.ts';
import type { Id, Rule } from '../world/world.ts';

const ANYWHERE = '';

export class RuleIndex {
  readonly #byTrigger = new Map<string, Map<Id, Rule[]>>();
  readonly #atThings = new Set<string>();

  add(trigger: string, rule: Rule, isAtAThing: boolean): void {
    if (isAtAThing) this.#atThings.add(trigger);
    const byPlace = this.#byTrigger.get(trigger) ?? new Map<Id, Rule[]>();
    this.#byTrigger.set(trigger, byPlace);
    appendTo(byPlace, rule.at ?? ANYWHERE, rule);
  }

  has(trigger: string): boolean {
    return this.#byTrigger.has(trigger);
  }

  /** Whether any of a trigger's rules is `at` a thing. If none is, there is no need to look at what is in the room. */
  isAtAThing(trigger: string): boolean {
    return this.#atThings.has(trigger);
  }

  /** The trigger's rules that have no `at`, or one of these. They are in no particular order. */
  find(trigger: string, places: readonly Id[]): Rule[] {
    const byPlace = this.#byTrigger.get(trigger);
    return byPlace ? [ANYWHERE, ...places].flatMap((place) => byPlace.get(place) ?? []) : [];
  }
}
