// The rule language's syntax tree. `offset` is a node's position in its source text.

export type BinaryOperator = 'OR' | 'AND' | '=' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/';

export interface Call<Type, Name> {
  readonly type: Type;
  readonly name: Name;
  readonly args: readonly Expression[];
  readonly offset: number;
}

/** Nodes hold names as strings, so that a dialect with other functions can share the tree. */
export type Expression =
  | { readonly type: 'literal'; readonly value: number | string; readonly offset: number }
  | { readonly type: 'entity'; readonly id: string; readonly offset: number }
  | { readonly type: 'binding'; readonly name: string; readonly offset: number }
  | { readonly type: 'unary'; readonly operator: 'NOT' | '-'; readonly operand: Expression; readonly offset: number }
  | {
      readonly type: 'binary';
      readonly operator: BinaryOperator;
      readonly left: Expression;
      readonly right: Expression;
      readonly offset: number;
    }
  | Call<'query', string>;

export type Statement =
  | Call<'action', string>
  | {
      readonly type: 'if';
      readonly condition: Expression;
      readonly whenTrue: readonly Statement[];
      readonly whenFalse: readonly Statement[];
      readonly offset: number;
    }
  | { readonly type: 'for'; readonly where: Expression; readonly body: readonly Statement[]; readonly offset: number };

/** The name of the query that `{~a|b}` is read as. Its arguments are the variants, and no rule can call it by name. */
export const VARIANTS = '~';

/** Higher binds tighter. */
export const PRECEDENCE = { OR: 1, AND: 2, NOT: 3, compare: 4, sum: 5, product: 6, negate: 7 } as const;

export const BINARY_PRECEDENCE: Readonly<Record<BinaryOperator, number>> = {
  OR: PRECEDENCE.OR,
  AND: PRECEDENCE.AND,
  '=': PRECEDENCE.compare,
  '!=': PRECEDENCE.compare,
  '<': PRECEDENCE.compare,
  '<=': PRECEDENCE.compare,
  '>': PRECEDENCE.compare,
  '>=': PRECEDENCE.compare,
  '+': PRECEDENCE.sum,
  '-': PRECEDENCE.sum,
  '*': PRECEDENCE.product,
  '/': PRECEDENCE.product,
};

export type Arity = readonly [least: number, most: number];

export interface Dialect {
  readonly queries: Readonly<Record<string, Arity>>;
  readonly actions: Readonly<Record<string, Arity>>;
  readonly bindings: readonly string[];
  /** Whether it lacks strings, entities, `IF`, `<=`, `>=` and `!=`. */
  readonly integersOnly?: boolean;
  /** Whether it has `FOR`, `thing.property`, assignment, and braces in its strings. */
  readonly hasShorthand?: boolean;
  /** Whether strings are left as they are written even so, for an editor. */
  readonly keepsBraces?: boolean;
  /**
   * Actions whose one argument is raw text. A reader gets the offset just after the opening bracket, and gives the
   * text and the offset just after the closing one, or nothing if the text never closes.
   */
  readonly rawText?: Readonly<
    Record<string, (source: string, start: number) => { text: string; end: number } | undefined>
  >;
}

export const ENDINGS = ['won', 'lost', 'ended'] as const;
export type Ending = (typeof ENDINGS)[number];

export type Node = Expression | Statement;

/** Visits the nodes and all that they hold, in source order. */
export function walk(nodes: readonly Node[], visit: (node: Node) => void): void {
  for (const node of nodes) {
    visit(node);
    if (node.type === 'unary') walk([node.operand], visit);
    else if (node.type === 'binary') walk([node.left, node.right], visit);
    else if (node.type === 'query' || node.type === 'action') walk(node.args, visit);
    else if (node.type === 'if') walk([node.condition, ...node.whenTrue, ...node.whenFalse], visit);
    else if (node.type === 'for') walk([node.where, ...node.body], visit);
  }
}

export function contains(nodes: readonly Node[], test: (node: Node) => boolean): boolean {
  let found = false;
  walk(nodes, (node) => {
    found ||= test(node);
  });
  return found;
}

/** The conditions that `AND` joins at the top of an expression. */
export function conjuncts(expression: Expression): Expression[] {
  if (expression.type !== 'binary' || expression.operator !== 'AND') return [expression];
  return [...conjuncts(expression.left), ...conjuncts(expression.right)];
}

/** The text that a node spells out in quotes, if it is such a node. */
export const textOf = (node: Node | undefined): string | undefined =>
  node?.type === 'literal' && typeof node.value === 'string' ? node.value : undefined;

export const numberOf = (node: Node | undefined): number | undefined =>
  node?.type === 'literal' && typeof node.value === 'number' ? node.value : undefined;

export const isVariants = (node: Node): boolean => node.type === 'query' && node.name === VARIANTS;

export const isBinding = (node: Node | undefined, ...names: string[]): boolean =>
  node?.type === 'binding' && names.includes(node.name);
