// The solver restates what each verb needs and changes. This holds each restatement against the engine, in seeded games.
import { describe, expect, test, vi } from 'vitest';
import { VERBS } from '../../server/engine/verbs/index.ts';
import { disagreementsAbout } from './support/verb-trials.ts';

// A verb that only some worlds have is held against the engine in worlds that do.
describe.each(VERBS.filter(({ existsIn }) => !existsIn))('$name', (verb) => {
  test('needs, reads and changes nothing that the solver does not know of', () => {
    const { disagreements, successes } = disagreementsAbout(verb);
    expect(disagreements.slice(0, 3)).toEqual([]);
    // The comparison means little unless the verb often acts.
    if (verb.effect) expect(successes).toBeGreaterThan(10);
  });
});

describe('the comparison notices', () => {
  const named = (name) => VERBS.find((verb) => verb.name === name);
  const faultsOf = (name, part, instead) => {
    const spy = vi.spyOn(named(name), part).mockImplementation(instead);
    const { disagreements } = disagreementsAbout(named(name));
    spy.mockRestore();
    return disagreements.join('\n');
  };

  test('a verb that needs less', () => {
    expect(faultsOf('talk', 'check', () => undefined)).toContain('is thought impossible');
  });

  test('a verb that needs more', () => {
    const { check } = named('talk');
    const shy = (turn, objects) => (turn.game.get(objects.x, 'shy') ? 'No.' : check(turn, objects));
    expect(faultsOf('talk', 'check', shy)).toContain('depends on shy');
  });

  test('a verb that changes more, even one that is said only to show things', () => {
    expect(faultsOf('examine', 'effect', ({ game }, { x }) => game.set(x, 'lit', 1))).toContain('changes lit');
  });
});
