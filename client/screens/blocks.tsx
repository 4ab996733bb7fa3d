// Sets a reply's blocks like the page of a book, in which whatever is at hand can be touched.

import type { ComponentChildren, JSX } from 'preact';
import type { Block, MessageText } from '../../server/protocol/blocks.ts';
import type { Target } from '../text/names.ts';
import { type Names, shown } from '../text/names.ts';
import { paragraphsOf } from '../text/paragraphs.ts';
import { DrawnRows, StyledParagraph } from './story/passage.tsx';

interface BlocksProps {
  readonly words: MessageText;
  /** Absent from a passage whose things are no longer here. */
  readonly touch?: Tapping;
}

export interface Tapping {
  readonly names: Names;
  readonly tap: (target: Target) => void;
}

const ENDING_MARKS = { won: '❦', lost: '†', ended: '❧' };

export function Blocks({ words: { text, blocks = [{ form: 'prose', text }] }, touch }: BlocksProps): JSX.Element {
  // What comes before the last room's heading happened somewhere else.
  const lastRoom = blocks.findLastIndex(({ form }) => form === 'heading');
  return <>{blocks.map((block, index) => setBlock(block, index < lastRoom ? undefined : touch))}</>;
}

export function Secret({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="secret">
      <b>For you alone </b>
      {children}
    </p>
  );
}

function setBlock(block: Block, touch: Tapping | undefined): JSX.Element | JSX.Element[] {
  const linked = (text: string): ComponentChildren =>
    touch?.names
      .within(text)
      .map((piece) => (typeof piece === 'string' ? piece : link(piece.text, piece.target, touch))) ?? text;
  switch (block.form) {
    case 'prose':
      return paragraphsOf(block.text).map(({ text, isPreformatted }, index) =>
        isPreformatted ? <pre key={index}>{text}</pre> : <p key={index}>{linked(text)}</p>,
      );
    case 'styled':
      return <StyledParagraph runs={block.runs} linked={linked} />;
    case 'window':
      return <DrawnRows text={block.text} />;
    case 'typed':
      return (
        <p class="typed by-another">
          <b>{block.who}</b> {block.line}
        </p>
      );
    case 'heading':
      return <h2>{shown(block.title)}</h2>;
    case 'drawing':
      return <pre>{block.text.trimEnd()}</pre>;
    case 'list': {
      const entries = block.spans.map(({ label, name }) =>
        link(block.of === 'things' ? shown(label) : label, touch?.names.listed(name, block.of), touch),
      );
      const separator = block.spans.some(({ label }) => label.includes(',')) ? '; ' : ', ';
      return (
        <p class="listing">
          {block.title}: {entries.length > 0 ? entries.flatMap((entry) => [separator, entry]).slice(1) : 'none'}
        </p>
      );
    }
    case 'quotation':
      return <p class="quotation">{linked(block.body)}</p>;
    case 'choices':
      // The buttons show them, but only the story is read aloud as it comes.
      return <p class="visually-hidden">{block.text}</p>;
    case 'secret':
      return <Secret>{linked(block.body)}</Secret>;
    case 'goal':
      return (
        <p class="moment goal-news" data-met={block.isMet}>
          <b>{block.title}:</b> {block.body}
        </p>
      );
    case 'arrival':
      return <p class="moment arrival">{linked(block.text.trimEnd())}</p>;
    case 'ending':
      return (
        <p class="moment verdict-line" data-ending={block.ending} data-mark={ENDING_MARKS[block.ending]}>
          {block.text.trimEnd()}
        </p>
      );
  }
}

/** To a screen reader or a keyboard it is plain text, as each of these things also has a button beside the story. */
function link(text: string, target: Target | undefined, touch: Tapping | undefined): ComponentChildren {
  if (!target || !touch) return text;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: see above
    <span class="name" data-kind={target.kind} onClick={() => touch.tap(target)}>
      {text}
    </span>
  );
}
