// Files things under variables, where a variable with no entity matches every entity.
import { appendTo } from '../../world/collections.ts';
import type { Id } from '../../world/world.ts';
import { PLACE, type Variable, type Write } from './operators.ts';

export class VariableIndex<Item> {
  readonly #byProperty = new Map<string, Map<Id | undefined, Item[]>>();

  add({ entity, property }: Variable, item: Item): void {
    const byEntity = this.#byProperty.get(property) ?? new Map<Id | undefined, Item[]>();
    this.#byProperty.set(property, byEntity);
    appendTo(byEntity, entity, item);
  }

  /** Whether something is filed under all that this variable stands for. */
  covers({ entity, property }: Variable): boolean {
    const byEntity = this.#byProperty.get(property);
    return byEntity !== undefined && (byEntity.has(entity) || byEntity.has(undefined));
  }

  find({ entity, property }: Variable): Item[] {
    const byEntity = this.#byProperty.get(property);
    if (!byEntity) return [];
    if (entity === undefined) return [...byEntity.values()].flat();
    return [...(byEntity.get(entity) ?? []), ...(byEntity.get(undefined) ?? [])];
  }
}

/** The variable that a write changes. A move, a spill, an ending and a block have none. */
export function variableOf(write: Write): Variable | undefined {
  if (write.type === 'place') return { entity: write.entity, property: PLACE };
  return write.type === 'set' ? write : undefined;
}
