// Finds the ids that an author has changed between two versions of a world.

/**
 * Old ids, and what each has become. A rename leaves its entry where it was, so an id that has gone is paired with a new
 * one that stands as far after the same unchanged id.
 */
export function renamedIds(before: readonly string[], after: readonly string[]): Map<string, string> {
  const [gone, added] = [byPosition(before, new Set(after)), byPosition(after, new Set(before))];
  const renames = new Map<string, string>();
  for (const [position, id] of gone) {
    const successor = added.get(position);
    if (successor !== undefined) renames.set(id, successor);
  }
  return renames;
}

/** The ids that the other version lacks. */
function byPosition(ids: readonly string[], other: ReadonlySet<string>): Map<string, string> {
  const found = new Map<string, string>();
  let [anchor, distance] = ['', 0];
  for (const id of ids) {
    if (other.has(id)) [anchor, distance] = [id, 0];
    else found.set(`${++distance} ${anchor}`, id);
  }
  return found;
}
