// What the server makes of each revision: its problems, its verdict, and the world to test.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Checked, isError, type Problem } from '../../../server/protocol/studio.ts';
import { compile } from '../../../server/world/compile.ts';
import { definitionSchema, type WorldDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import type { World } from '../../../server/world/world.ts';
import { type Answer, isPassing } from '../../session/requests.ts';
import { pathAt } from '../document/places.ts';
import { draftPath, request } from '../requests.ts';
import type { Stored } from './open-draft.ts';

export interface Playable {
  readonly definition: WorldDefinition;
  readonly world: World;
  readonly revision: number;
}

export interface Flagged extends Problem {
  readonly path: Path;
  /** The one whose lines it counts. */
  readonly revision: number;
}

/** Each is the latest that there is, which may be of an earlier revision, so that nothing blinks at each pause. */
export interface Findings {
  readonly problems: readonly Flagged[];
  /** How many were too many to list. */
  readonly unlisted: number;
  readonly errors: number;
  readonly playable?: Playable;
  /** Absent while there are errors. */
  readonly checked?: Checked;
  /** Why the latest revision has no verdict yet. */
  readonly delay?: string;
}

/** `found` is what a check adds to the problems that a save tells of. */
type Learnt = Pick<Findings, 'playable' | 'checked' | 'delay'> & { readonly found?: readonly Flagged[] };

const RETRY_MS = 5000;
const MOST_LISTED = 100;

function flagged({ files, revision }: Stored, problems: readonly Problem[]): Flagged[] {
  return problems
    .toSorted((a, b) => Number(isError(b)) - Number(isError(a)))
    .slice(0, MOST_LISTED)
    .map((problem) => ({ ...problem, revision, path: pathAt(files[problem.file] ?? '', problem) }));
}

export function useFindings(slug: string, stored: Stored): Findings {
  const [{ found, checked, ...learnt }, setLearnt] = useState<Learnt>({});
  const { revision, diagnostics } = stored;
  const errors = diagnostics.filter(isError).length;

  useEffect(() => {
    let isWanted = true;
    const learn = (more: Learnt): void => setLearnt((known) => ({ ...known, ...more }));

    async function ask<Body>(send: () => Promise<Answer<Body>>, use: (body: Body) => Learnt): Promise<void> {
      const answer = isWanted && (await send());
      if (!answer || !isWanted) return;
      if (answer.ok) return learn(use(answer.body));
      // A newer save has overtaken it.
      if (answer.status !== 409) learn({ delay: answer.error });
      if (isPassing(answer)) setTimeout(() => void ask(send, use), RETRY_MS);
    }

    const isNews = ({ code, file, line, column }: Problem): boolean =>
      !diagnostics.some(
        (each) => each.code === code && each.file === file && each.line === line && each.column === column,
      );

    learn(errors > 0 ? { delay: undefined, checked: undefined, found: undefined } : { delay: undefined });
    if (errors > 0) return undefined;
    void ask(
      () => request('GET', draftPath(slug, '/native')),
      (native) => playableFrom(native, revision),
    );
    void ask(
      () => request<Checked>('POST', draftPath(slug, '/check')),
      (body) => ({ checked: body, found: flagged(stored, body.diagnostics.filter(isNews)), delay: undefined }),
    );
    return () => {
      isWanted = false;
    };
  }, [slug, revision]);

  const problems = useMemo(() => [...flagged(stored, diagnostics), ...(found ?? [])], [revision, found]);
  const unlisted = Math.max(0, diagnostics.length - MOST_LISTED);
  return { ...learnt, problems, unlisted, errors, checked: errors > 0 ? undefined : checked };
}

function playableFrom(native: unknown, revision: number): Learnt {
  const definition = definitionSchema.parse(native);
  const { world } = compile(definition);
  return world ? { playable: { definition, world, revision } } : {};
}
