// Builds XML in which text from a world stays text.
import { plainLine } from '../world/text.ts';

export interface Markup {
  readonly xml: string;
}

/** XML has no spelling at all for these. */
const UNWRITABLE = /[\p{Surrogate}\ufffe\uffff]/gu;

const escaped = (text: string): string =>
  plainLine(text)
    .replace(UNWRITABLE, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function element(
  name: string,
  attributes: Readonly<Record<string, string | number | undefined>>,
  ...children: readonly (Markup | string)[]
): Markup {
  const spelt = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escaped(String(value))}"`,
  );
  const inside = children.map((child) => (typeof child === 'string' ? escaped(child) : `\n${child.xml}`)).join('');
  return { xml: `<${name}${spelt.join('')}${inside ? `>${inside}</${name}>` : '/>'}` };
}
