// Sets a reply's blocks like the page of a book.
import { Fragment, type JSX } from 'preact';
import type { Block, MessageText } from '../../server/protocol/blocks.ts';
import { paragraphsOf } from '../text/paragraphs.ts';

export function Blocks({ words: { text, blocks = [{ form: 'prose', text }] } }: { words: MessageText }): JSX.Element {
  return <>{blocks.map(setBlock)}</>;
}

function setBlock(block: Block): JSX.Element | JSX.Element[] {
  switch (block.form) {
    case 'prose':
      return paragraphsOf(block.text).map(({ text, isPreformatted }, index) =>
        isPreformatted ? <pre key={index}>{text}</pre> : <p key={index}>{text}</p>,
      );
    case 'heading':
      return <h2>{block.title}</h2>;
    case 'drawing':
      return <pre>{block.text.trimEnd()}</pre>;
    case 'list':
      return (
        <p class="listing">
          {block.title}:{' '}
          {block.spans.map(({ label }, index) => (
            <Fragment key={index}>{index > 0 ? `, ${label}` : label}</Fragment>
          ))}
        </p>
      );
    case 'quotation':
      return <p class="quotation">{block.body}</p>;
    case 'goal':
      return <p class="goal-news">{block.text.trimEnd()}</p>;
    case 'arrival':
    case 'ending':
      return <p>{block.text.trimEnd()}</p>;
  }
}
