// Finds the shape of the game's plain text, so that it can be set like a page. No word is added or lost.

export interface Block {
  readonly form: 'heading' | 'prose' | 'listing' | 'drawing' | 'goal' | 'quotation';
  readonly text: string;
}

const HEADING = /^> (.+)$/;
const LISTING = /^(?:Exits|Items|Characters|Players|Asleep|Monster|Treasure|Key):/;
const GOAL = /^(?:New goal|Goal met):/;
/** Columns, deep indents and the boxes of a map need letters of one width. */
const DRAWING = /[^\s.!?] {3,}\S|^ {5,}\S|^[ ?#-]\[.+\]/m;

export function typeset(text: string): Block[] {
  const blocks: Block[] = [];
  for (const paragraph of text
    .replace(/^\n+/, '')
    .trimEnd()
    .split(/\n{2,}/)) {
    const block = blockOf(paragraph);
    const previous = blocks.at(-1);
    if (previous?.form === block.form && (block.form === 'drawing' || block.form === 'listing')) {
      const gap = block.form === 'drawing' ? '\n\n' : '\n';
      blocks[blocks.length - 1] = { form: block.form, text: previous.text + gap + block.text };
    } else blocks.push(...(block.form === 'prose' ? withinProse(block.text) : [block]));
  }
  return blocks;
}

function blockOf(text: string): Block {
  const heading = HEADING.exec(text)?.[1];
  if (heading) return { form: 'heading', text: heading };
  if (LISTING.test(text)) return { form: 'listing', text };
  return { form: DRAWING.test(text) ? 'drawing' : 'prose', text };
}

/** News of a goal stands apart, and so do indented lines, which are what another player read. */
function withinProse(text: string): Block[] {
  const blocks: Block[] = [];
  for (const line of text.split('\n')) {
    const form = GOAL.test(line) ? 'goal' : /^ {2}\S/.test(line) ? 'quotation' : 'prose';
    const words = form === 'quotation' ? line.trimStart() : line;
    const previous = blocks.at(-1);
    if (previous?.form === form) blocks[blocks.length - 1] = { form, text: `${previous.text}\n${words}` };
    else blocks.push({ form, text: words });
  }
  return blocks;
}
