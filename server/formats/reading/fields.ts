// Reads an object's fields, whatever the case of their keys, and remembers which were never read.
import { nearestWord } from '../../world/spelling.ts';
import { quote } from '../diagnostic.ts';
import { MOST_OF_ONE_CODE, type Report } from '../report.ts';
import { type Json, keyPlace } from './json.ts';
import { demand, isNull, MEMBERS, type Shape } from './shapes.ts';

/** `startingRoomId`, `starting_room_id` and `Starting Room ID` are one key. */
export function looseKey(key: string): string {
  return /^[a-z]*$/.test(key) ? key : key.toLowerCase().replace(/[\s_-]/g, '');
}

export function memberOf(node: Json, name: string): Json | undefined {
  if (node.kind !== 'object') return undefined;
  const exact = node.children.find(({ key }) => key === name);
  if (exact) return exact;
  const loose = looseKey(name);
  return node.children.find(({ key }) => looseKey(key) === loose);
}

/** An object's member, or a list's entry. */
export const childOf = (node: Json, step: string | number): Json | undefined =>
  typeof step === 'number' ? node.children[step] : memberOf(node, step);

export const hasAny = (node: Json, ...names: string[]): boolean => names.some((name) => memberOf(node, name));

export class Fields {
  readonly node: Json;
  readonly #report: Report;
  /** What the object is, for messages: "room". */
  readonly #noun: string;
  readonly #used: Json[] = [];
  /** The keys that were looked for, from which a mistyped one is guessed. */
  readonly #sought: string[] = [];

  constructor(report: Report, node: Json, noun: string) {
    this.node = node;
    this.#report = report;
    this.#noun = noun;
  }

  /** The objects among these values. Anything else is an error. */
  static each(report: Report, nodes: readonly Json[] | undefined, noun: string): Fields[] {
    return (nodes ?? []).filter((node) => demand(report, node, MEMBERS)).map((node) => new Fields(report, node, noun));
  }

  /** A field, without counting it as used. `null` is the same as no field. */
  peek(name: string): Json | undefined {
    this.#sought.push(name);
    const member = memberOf(this.node, name);
    if (!member || !isNull(member)) return member;
    this.#used.push(member);
    return undefined;
  }

  take(name: string): Json | undefined {
    const member = this.peek(name);
    if (member) this.#used.push(member);
    return member;
  }

  /** Counts fields as used, though nothing is done with them. */
  allow(...names: string[]): void {
    for (const name of names) this.take(name);
  }

  /** Warns that a field is ignored, and why, if it is there. */
  ignore(name: string, reason: string): void {
    const member = this.take(name);
    if (member) this.#warn(member, () => `: ${reason}`);
  }

  /** Like `take`, and reports an error if the field is missing. */
  need(name: string): Json | undefined {
    const member = this.take(name);
    if (!member) this.#report.add('missing-field', this.node, `This ${this.#noun} has no ${quote(name)}.`);
    return member;
  }

  optional<Value>(name: string, shape: Shape<Value>): Value | undefined {
    const member = this.take(name);
    return member && demand(this.#report, member, shape);
  }

  required<Value>(name: string, shape: Shape<Value>): Value | undefined {
    const member = this.need(name);
    return member && demand(this.#report, member, shape);
  }

  /** The field if it has this shape. Otherwise it is left for another reading, or for `warnOfUnused`. */
  fitting<Value>(name: string, shape: Shape<Value>): Value | undefined {
    const member = this.peek(name);
    const value = member && shape.read(member);
    if (value !== undefined) this.take(name);
    return value;
  }

  /** Where a field is, or would be. */
  placeOf(name: string): Json {
    return memberOf(this.node, name) ?? this.node;
  }

  warnOfUnused(): void {
    for (const member of this.node.children)
      if (!this.#used.includes(member)) this.#warn(member, () => this.#reasonToIgnore(member.key));
  }

  /** Warns of each key once in a file, as an author who adds one tends to add it everywhere. */
  #warn(member: Json, reasonOf: () => string): void {
    const { ignoredKeys } = this.#report;
    if (ignoredKeys.has(member.key)) return;
    ignoredKeys.add(member.key);
    // A guess takes work, and past the cap it would not be shown.
    const reason = ignoredKeys.size > MOST_OF_ONE_CODE ? '' : reasonOf();
    this.#report.add('unknown-key', keyPlace(member), `${quote(member.key)} is ignored${reason}`);
  }

  #reasonToIgnore(key: string): string {
    const known = new Map(this.#sought.map((name) => [looseKey(name), name]));
    const loose = looseKey(key);
    if (known.has(loose)) return ': it has no meaning in this shape, or beside the other keys.';
    const meant = known.get(nearestWord(loose, [...known.keys()]) ?? '');
    return `: it is not a key of this ${this.#noun}.${meant ? ` Did you mean "${meant}"?` : ''}`;
  }
}
