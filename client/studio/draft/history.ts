// Undo and redo, for the forms and the text alike.

const MOST_STEPS = 200;
const RUN_MS = 1500;

export class History<State> {
  #past: State[] = [];
  #future: State[] = [];
  #run: { readonly field: string; readonly atMs: number } | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** A run of typing in one `field` is one step. */
  record(before: State, field?: string, atMs = performance.now()): void {
    const isSameRun = this.#run && this.#run.field === field && atMs - this.#run.atMs < RUN_MS;
    if (!isSameRun) this.#past = [...this.#past.slice(1 - MOST_STEPS), before];
    this.#future = [];
    this.#run = field === undefined ? undefined : { field, atMs };
  }

  step(direction: 'undo' | 'redo', current: State): State | undefined {
    const [from, to] = direction === 'undo' ? [this.#past, this.#future] : [this.#future, this.#past];
    if (from.length > 0) to.push(current);
    this.#run = undefined;
    return from.pop();
  }

  clear(): void {
    [this.#past, this.#future, this.#run] = [[], [], undefined];
  }
}
