// The state of test play. It outlasts each edit, as the script is played again on the new world.
import { useMemo, useRef, useState } from 'preact/hooks';
import type { World } from '../../../server/world/world.ts';
import { slot } from '../../session/storage.ts';
import { type Cue, OPENING, type Script, TestGame } from './test-game.ts';

export interface TestPlay {
  readonly script: Script;
  /** Absent until the world has been free of errors once. */
  readonly testGame: TestGame | undefined;
  readonly setScript: (script: Script) => void;
  readonly add: (cue: Cue) => void;
}

export function useTestPlay(slug: string, world: World | undefined): TestPlay {
  const kept = slot<Script>('sessionStorage', `script ${slug}`);
  const [script, remember] = useState(() => kept.read() ?? OPENING);
  const last = useRef<TestGame>(undefined);
  const testGame = useMemo(
    () => world && (last.current?.following(world, script) ?? new TestGame(world, script)),
    [world, script],
  );
  last.current = testGame;

  function setScript(next: Script): void {
    kept.write(next);
    remember(next);
  }

  return { script, testGame, setScript, add: (cue) => setScript({ ...script, cues: [...script.cues, cue] }) };
}
