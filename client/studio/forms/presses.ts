// A field that changes the world on being left may move the very button that is being pressed, and the click would miss.
// So its change waits until the click has found its target.

let isPressed = false;
let waiting: (() => void)[] = [];

function release(): void {
  const acts = waiting;
  [isPressed, waiting] = [false, []];
  for (const act of acts) act();
}

// A list opens on the press itself, and may never report the release.
function press({ target }: MouseEvent): void {
  isPressed = !(target instanceof HTMLSelectElement);
}

addEventListener('mousedown', press, { capture: true });
addEventListener('mouseup', () => setTimeout(release), { capture: true });
for (const type of ['click', 'keydown', 'contextmenu', 'dragstart']) addEventListener(type, release, { capture: true });

/** Runs at once or, during a press, just before the click's own handlers. */
export function afterAnyPress(act: () => void): void {
  if (isPressed) waiting.push(act);
  else act();
}
