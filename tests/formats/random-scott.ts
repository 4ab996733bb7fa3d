// Makes up games in the ScottFree format.
import { scottFile } from './scott-file.ts';

/** Nonsense that uses every test, and every effect that does not end the game. */
export function randomGame(roll) {
  const pick = (list) => list[roll(list.length)];
  const [item, room, flag, small] = [() => roll(11), () => 1 + roll(4), () => pick([0, 1, 2, 15, 16]), () => roll(3)];
  const each = (names, ...args) => names.split(' ').map((name) => () => [name, ...args.map((arg) => arg())].join(' '));
  const tests = [
    ...each('carried here present !here !carried !present exists !exists unmoved moved', item),
    ...each('at !at', room),
    ...each('flag !flag', flag),
    ...each('loaded !loaded <= > =', small),
  ];
  const effects = [
    ...each('drop remove remove2 give picture', item),
    ...each('goto', room),
    ...each('set clear', flag),
    ...each('put', item, room),
    ...each('swap with', item, item),
    ...each('counter swapCounter add subtract swapRoom2', small),
    ...each('dark light die look inventory set0 clear0 refill decrement count swapRoom noun'),
  ];
  // A `get` that fails leaves its item to the next effect, and ScottFree would use that as a room without checking.
  const twoEffects = () => (roll(6) ? [pick(effects)(), pick(effects)()] : [`get ${item()}`, `remove ${item()}`]);
  const line = (command, ...last) => [command, pick(tests)(), [...twoEffects(), ...last].join(', ')];
  const action = (command) => (roll(3) ? [line(command)] : [line(command, 'continue'), line(0), line(0)]);
  const nouns = ['cup', 'hat', 'pen', 'lamp'];
  const command = () => `${pick(['get', 'drop', 'go', 'rub', 'open', 'look'])} ${pick([...nouns, ''])}`.trim();
  return scottFile({
    capacity: 3,
    lampLife: 30,
    nouns: ['cup mug', 'hat cap', 'pen', 'lamp'],
    rooms: [1, 2, 3, 4].map((number) => [`cave ${number}`, { n: room(), e: room(), d: room() }]),
    items: Array.from({ length: 11 }, (_, index) => [`Thing ${index}/${pick(nouns)}/`, pick([0, -1, 1, 2, 3, 4])]),
    actions: [
      // An empty register would take the player to room 0, which is no place to stand.
      [100, '!flag 5', 'set 5, swapRoom, goto 1, continue'],
      ...[0, 1, 2].map((register) => [0, '', `swapRoom2 ${register}, goto 1`]),
      ...Array.from({ length: 3 }, () => action(100)).flat(),
      ...Array.from({ length: 30 }, () => action(command())).flat(),
    ],
  });
}
