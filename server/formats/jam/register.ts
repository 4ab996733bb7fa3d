// The records of one kind, by their ids in the file. Rooms, items, doors and effects are numbered separately.
import { quote } from '../diagnostic.ts';
import { Fields } from '../reading/fields.ts';
import type { Json } from '../reading/json.ts';
import { demand, NAME } from '../reading/shapes.ts';
import type { Report } from '../report.ts';

export class Register<Entry> {
  readonly #report: Report;
  readonly #noun: string;
  readonly #entries = new Map<string, Entry>();

  constructor(report: Report, noun: string, nodes: Json[] | undefined, read: (fields: Fields, id: string) => Entry) {
    this.#report = report;
    this.#noun = noun;
    for (const fields of Fields.each(report, nodes, noun)) {
      const id = fields.required('id', NAME)?.trim();
      if (id === undefined) continue;
      if (!this.#entries.has(id)) this.#entries.set(id, read(fields, id));
      else report.add('duplicate-id', fields.placeOf('id'), `Another ${noun} has the id ${quote(id)}.`);
    }
  }

  values(): Iterable<Entry> {
    return this.#entries.values();
  }

  /** Reports an error if there is a reference and it names nothing. */
  find(reference: Json | undefined): Entry | undefined {
    const id = reference && demand(this.#report, reference, NAME)?.trim();
    if (!reference || id === undefined) return undefined;
    const code = this.#noun === 'room' ? 'unknown-room' : 'unknown-id';
    if (!this.#entries.has(id)) this.#report.add(code, reference, `No ${this.#noun} has the id ${quote(id)}.`);
    return this.#entries.get(id);
  }

  findAll(references: readonly Json[] = []): Entry[] {
    return references.map((reference) => this.find(reference)).filter((entry) => entry !== undefined);
  }
}
