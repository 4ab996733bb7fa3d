// The blocks that only a Z-machine story sends: text in its own styles, and what it has drawn above that text.

import type { ComponentChildren, JSX } from 'preact';
import type { Run } from '../../../server/protocol/blocks.ts';

/** A drawing this narrow fits any screen as it is. */
const MOST_COLUMNS_ON_A_PHONE = 36;

export function StyledParagraph({
  runs,
  linked,
}: {
  runs: readonly Run[];
  linked: (text: string) => ComponentChildren;
}): JSX.Element {
  const isTable = runs.every(({ fixed, text }) => fixed || !text.trim());
  const spans = runs.map(({ text, bold, italic, fixed }, index) => (
    <span key={index} class={[bold && 'bold', italic && 'italic', fixed && 'fixed'].filter(Boolean).join(' ')}>
      {linked(text)}
    </span>
  ));
  return isTable ? <DrawnRows text={runs.map(({ text }) => text).join('')} /> : <p class="styled">{spans}</p>;
}

/** Letters of one width. A wide row may close up its gaps, so that a phone can show it at a size that can be read. */
export function DrawnRows({ text }: { text: string }): JSX.Element {
  const rows = text.trimEnd().split('\n');
  const row = (line: string, index: number): JSX.Element => (
    <span key={index} class="row">
      {line.length <= MOST_COLUMNS_ON_A_PHONE
        ? line
        : line.split(/( {3,})/).map((piece, at) =>
            at % 2 === 0 ? (
              piece && <span key={at}>{piece}</span>
            ) : (
              <span key={at} class="gap">
                {piece}
              </span>
            ),
          )}
    </span>
  );
  return <p class="drawn">{rows.map(row)}</p>;
}
