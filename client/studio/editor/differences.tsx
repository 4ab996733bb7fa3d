// Two versions of a draft side by side, where they differ.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DraftFiles } from '../../../server/protocol/studio.ts';
import { passagesThatDiffer } from '../document/comparing.ts';

const MOST_PASSAGES = 8;
const MOST_CHARACTERS = 600;

interface Side {
  readonly label: string;
  readonly files: DraftFiles;
}

export function Differences({ first, second }: { first: Side; second: Side }): JSX.Element {
  const names = Object.keys({ ...first.files, ...second.files });
  const passages = useMemo(
    () =>
      names.flatMap((name) =>
        passagesThatDiffer(first.files[name] ?? '', second.files[name] ?? '').map((passage) => ({ name, ...passage })),
      ),
    [first.files, second.files],
  );
  const side = ({ label }: Side, lines: readonly string[]): JSX.Element => {
    const text = lines.map((line) => line.trim()).join('\n');
    return (
      <>
        <dt>{label}</dt>
        <dd>
          {text ? (
            <pre>{text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text}</pre>
          ) : (
            <i>nothing</i>
          )}
        </dd>
      </>
    );
  };
  return (
    <div class="differences">
      {passages.slice(0, MOST_PASSAGES).map((passage) => (
        <div key={`${passage.name} ${passage.line}`}>
          <p class="facts">
            {names.length > 1 ? `${passage.name}, line` : 'Line'} {passage.line}
          </p>
          <dl>
            {side(first, passage.first)}
            {side(second, passage.second)}
          </dl>
        </div>
      ))}
      {passages.length === 0 && <p class="facts">There is no difference.</p>}
      {passages.length > MOST_PASSAGES && <p class="facts">And {passages.length - MOST_PASSAGES} more.</p>}
    </div>
  );
}
