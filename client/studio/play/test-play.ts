// The state of test play. It outlasts each edit, as the script is played again on the new world.
import { useMemo, useRef, useState } from 'preact/hooks';
import type { World } from '../../../server/world/world.ts';
import { slot } from '../../session/storage.ts';
import { type Cue, OPENING, Rehearsal, type Script } from './rehearsal.ts';

export interface TestPlay {
  readonly script: Script;
  /** Absent until the world has been free of errors once. */
  readonly rehearsal: Rehearsal | undefined;
  readonly setScript: (script: Script) => void;
  readonly add: (cue: Cue) => void;
}

export function useTestPlay(slug: string, world: World | undefined): TestPlay {
  const kept = slot<Script>('sessionStorage', `script ${slug}`);
  const [script, remember] = useState(() => kept.read() ?? OPENING);
  const last = useRef<Rehearsal>(undefined);
  const rehearsal = useMemo(
    () => world && (last.current?.following(world, script) ?? new Rehearsal(world, script)),
    [world, script],
  );
  last.current = rehearsal;

  function setScript(next: Script): void {
    kept.write(next);
    remember(next);
  }

  return { script, rehearsal, setScript, add: (cue) => setScript({ ...script, cues: [...script.cues, cue] }) };
}
