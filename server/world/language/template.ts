// Reads the braces in a text: `{EXPRESSION}`, `{~one|another}`, and `{{` or `}}` for a brace itself. The result is the
// expression that builds the text, so whatever understands rules understands texts too.
import { WORLD_LIMITS } from '../limits.ts';
import { RuleSyntaxError } from './scanner.ts';
import { type Expression, textOf, VARIANTS } from './syntax.ts';

/** Reads the expression that begins at `start`, and gives the offset just after its closing brace. */
export type ExpressionReader = (start: number) => { readonly node: Expression; readonly end: number };

const NEVER_CLOSED = 'This { is never closed. For a brace itself, write {{.';

export const hasBraces = (text: string): boolean => text.includes('{') || text.includes('}');

/** Spells a text so that it is shown just as it is. */
export const escapeBraces = (text: string): string => text.replace(/[{}]/g, '$&$&');

export function readTemplate(source: string, readExpression: ExpressionReader): Expression {
  let at = 0;
  let count = 0;

  /** Reads to the end of the source or, within variants, to the end of one of them. */
  function sequence(depth: number): Expression {
    let whole: Expression = { type: 'literal', value: '', offset: at };
    const append = (part: Expression): void => {
      const [before, added] = [textOf(whole), textOf(part)];
      if (before !== undefined && added !== undefined)
        whole = { type: 'literal', value: before + added, offset: whole.offset };
      else if (added !== '') whole = { type: 'binary', operator: '+', left: whole, right: part, offset: part.offset };
    };
    for (;;) {
      append(plainRun(depth > 0));
      if (source[at] !== '{') return whole;
      if (++count > WORLD_LIMITS.braces)
        throw new RuleSyntaxError(`This text passes the limit of ${WORLD_LIMITS.braces} pairs of braces.`, at);
      append(source[at + 1] === '~' ? variants(depth + 1) : expression());
    }
  }

  function plainRun(isVariant: boolean): Expression {
    const offset = at;
    const special = isVariant ? /\{\{|[{|}]/g : /\{\{|\}\}|\{/g;
    let value = '';
    for (;;) {
      special.lastIndex = at;
      const { index = source.length, 0: found = '' } = special.exec(source) ?? {};
      value += source.slice(at, index);
      at = index;
      if (found.length < 2) return { type: 'literal', value, offset };
      value += found[0];
      at += 2;
    }
  }

  function variants(depth: number): Expression {
    const offset = at++;
    const args: Expression[] = [];
    do {
      at++;
      args.push(sequence(depth));
    } while (source[at] === '|');
    if (source[at++] !== '}') throw new RuleSyntaxError(NEVER_CLOSED, offset);
    return { type: 'query', name: VARIANTS, args, offset };
  }

  function expression(): Expression {
    if (!source.includes('}', at)) throw new RuleSyntaxError(NEVER_CLOSED, at);
    const { node, end } = readExpression(at + 1);
    at = end;
    return node;
  }

  return sequence(0);
}
