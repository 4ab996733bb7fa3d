// Lines as a stranger types them: whole sentences, talk, and people who are not here.
import { describe, expect, test } from 'vitest';
import { alone, sit, worldOf } from '../support/table.ts';

const loose = (more = {}) => ({ in: 'yard', props: { portable: true, ...more } });
const FORGE = {
  rushlight: 2,
  rooms: {
    yard: {
      name: 'Yard',
      text: 'Cinders. There is no horse here.',
      exits: { north: 'quarry', east: 'shop', down: 'vault' },
    },
    quarry: { name: 'Quarry' },
    shop: { name: 'Shop', exits: { west: 'yard', up: 'attic' } },
    attic: { name: 'Attic', exits: { down: 'shop' } },
    vault: { name: 'Vault', dark: true, text: 'Ingots.', exits: { up: 'yard' } },
  },
  things: {
    bellows: { in: 'yard', aliases: ['blower'] },
    strongbox: { in: 'shop' },
    torch: loose({ lightable: true }),
    apron: loose({ wearable: true }),
    sack: loose({ container: true }),
    nugget: loose({ value: 7 }),
    mallet: loose({ weapon: true }),
    notebook: loose(),
    shard: { ...loose(), name: 'a green shard' },
    boy: { kind: 'character', name: 'Wat', in: 'yard' },
    ghost: { kind: 'character', in: 'attic' },
    smith: {
      kind: 'character',
      in: 'yard',
      props: { speech: 'Morning.' },
      topics: [
        { about: ['last night', 'where'], text: 'In bed.' },
        { about: ['the horseshoes'], text: 'All sold.' },
        { about: ['Who has the tongs?'], text: 'Wat does.' },
      ],
    },
  },
  rules: [
    { on: 'enter', at: 'quarry', do: "END('lost')" },
    { on: 'push X', at: 'bellows', do: "SAY('The fire roars.')" },
    { on: 'whistle', do: 'WALK(boy, shop)' },
    { on: 'accuse X', at: 'smith', do: "SAY('He owns up.')" },
    { on: 'hex X', at: 'smith', do: "SET(smith, 'dead', TRUE)" },
    { on: 'shiver', do: 'PUT(apron, HERE)' },
    { on: ["'dial *'", "'set dial to *'"], at: 'strongbox', do: "IF(WORDS = 52, SAY('Click.'), REFUSE('Stuck.'))" },
    { on: "'recite *'", do: "SAY('[' + WORDS + ']')" },
  ],
};
const forge = (more = {}) => alone(worldOf({ ...FORGE, ...more }));

/** The reply to the last of some lines. */
const after = (...lines) => lines.map(forge().say).at(-1);

describe('sentences', () => {
  test.for([
    ['could you please shove the bellows?', /fire roars/],
    ["I'd like to press the bellows, please", /fire roars/],
    ['I push the bellows', /fire roars/],
    ['get torch and light it and go down', /Ingots/],
    ['get torch and the apron', /torch.*apron/s],
    ['accuse the smith of melting the bell', /owns up/],
    ['I think the smith did it', /owns up/],
    ['arrest smith', /owns up/],
    ['Can I have a good look at the bellows?', /nothing special about the bellows/],
    ['Give the bellows a good push.', /fire roars/],
    ['Go east and have a look around.', /^You go east(?!.*understand).*> Shop.*> Shop/s],
    ['look around the yard for clues', /^> Yard/],
    ['e, set the dial to 52 and go west', /Click\.\nYou go west/],
    ['e, type 52 on the strongbox', /Click/],
    ['e, the code is 52', /Click/],
    ['recite Ready when you are, Bo!', /^\[ready when you are, bo\]/],
    ['e, go back to the moon', /not found anywhere called "moon"/],
    ['frobnicate the bellows', /the word "frobnicate"/],
    ['pet horse', /^You see no horse here/],
    ['try pushing the bellows', /fire roars/],
    ['Would you mind taking that torch?', /pick up the torch/],
    ['how about putting on the apron', /You put on the apron/],
    ['take one of the nuggets', /pick up the nugget/],
    ['take everything I can carry', /torch.*mallet/s],
    ['is the sack empty?', /nothing special about the sack/],
    ['Is there a mallet anywhere?', /^You can see the mallet here\. Try: get mallet/],
    ['e, is there a unicorn?', /nobody here to answer, and you see no sign of that/],
    ['How do I push the bellows on my own?', /Try: push bellows/],
    ['Push the bellows as hard as I can', /fire roars/],
    ['get the torch Wat left for us', /pick up the torch/],
    ['Thank you, go east', /^You go east/],
    ['e, look, we may be some time', /Exits: west up\n\n$/],
    ['head east up the lane', /^You go east/],
    ['e, take me to the yard', /> Yard/],
    ['stand the mallet up', /don't understand the word "stand up"/],
    ['get nugget. Here is the nugget that you wanted', /give the nugget to the smith/],
    ['I have come about the horseshoes', /All sold/],
    ['Do you know any jokes?', /^The smith has nothing to say about that/],
    ['e, has anyone seen the smith?', /The smith is not here, but in Yard/],
    ['e, go downstairs', /No way leads down from here/],
    ['I want to go and push the bellows so that the fire draws', /^The fire roars/],
    ['pick the torch back up', /pick up the torch/],
    ['pick up anything useful', /torch.*mallet/s],
    ['Thanks very much, go east', /^You go east/],
    ['e, set the lock on the strongbox to 52', /Click/],
    ['get nugget. Would you like a nugget?', /give the nugget to the smith/],
    ['goals', /lists no goals/],
    ['get shard', /^You pick up a green shard/],
  ])('%s', ([line, reply]) => expect(after(line)).toMatch(reply));

  test.for(['should i go north?', 'leave the cinders'])('"%s" moves nobody', (line) => {
    const ana = forge({ rooms: { ...FORGE.rooms, yard: { text: 'Cinders.', exits: { north: 'quarry' } } } });
    expect([ana.play(line).ok, ana.state().room.id]).toEqual([false, 'yard']);
  });

  test('an open phrase gets the directions that a rule is waiting for', () => {
    const rules = [{ on: "'dial *'", if: "WORDS = 'e, n'", do: "SAY('Click.')" }];
    expect(forge({ rules }).say('dial e, n')).toBe('Click.\n');
  });

  test.for([
    ['register torch and apron', false],
    ['register the torch, please', false],
    ['register torch. undo', false],
    ['register torc', true],
    ['register torch@@', true],
  ])('whether "%s" is a password is %s', ([line, isPassword]) => {
    expect(forge().play(line).request?.name === 'register').toBe(isPassword);
  });

  test('a second thing that is not here is never passed over as a clause', () => {
    expect(after('attack smith with banana')).toMatch(/not carrying any banana/);
    expect(after('get torch', 'drop torch in well')).toMatch(/no well/);
  });
});

describe('talk', () => {
  test.for([
    ['smith, tell me about the horseshoes', /All sold/],
    ['ask the smith where the horseshoe went', /All sold/],
    ['tell smith that I need horseshoes', /All sold/],
    ['smith, where were you?', /In bed/],
    ['ask smith about the tongs', /Wat does/],
    ['say hello to the smith', /Morning/],
    ['hello, smith', /Morning/],
    ['Good evening, smith, I came for the horseshoes.', /^The smith says, "All sold\."\n$/],
    ['You sold the horseshoes, did you not, smith?', /All sold/],
    ['smith, it was Wat who took the horseshoes', /All sold/],
    ["I'd like some horseshoes, please.", /All sold/],
    ['where are the horseshoes?', /All sold/],
    ['Thanks, smith, that helps', /^You thank the smith/],
    ['smith, goodbye for now', /^You wave to the smith/],
    ['smith, good morning to you', /Morning/],
    ['smith, go north', /^The smith shows no sign of doing that/],
  ])('%s', ([line, reply]) => expect(after(line)).toMatch(reply));

  test.for(['shout', 'yell'])("a world's rule on a like verb never hears what follows %s", (word) => {
    const rules = [{ on: "'call *'", do: "SAY('Engaged.')" }];
    expect(forge({ rules }).play(`${word} over here`).request).toMatchObject({ name: 'shout', argument: 'over here' });
  });

  test('an order is no answer to a question that is pending', () => {
    expect(after('push', 'wat, go north')).toMatch(/^Wat shows no sign/);
  });

  test.for([
    'wat, go north',
    'Wat, drop torch',
    'wat, north. drop torch',
    'tell wat to go north',
    'ask wat to drop torch and go north',
    'order wat to wait, then north',
    'hey wat, go north',
    'old wat, go north',
    'ghost, go north',
    'go north, wat',
  ])('"%s" is never the player\'s own command, whether or not he is here', (line) => {
    for (const before of ['get torch', 'get torch, whistle']) {
      const ana = forge();
      ana.play(before);
      expect([ana.play(line).ok, ana.state().room.id, ana.holding()]).toEqual([false, 'yard', ['torch']]);
    }
  });
});

describe('people who are not here', () => {
  test.for([
    [['whistle', 'talk to wat'], /^Wat has just gone east\. Try: follow Wat/],
    [['whistle', 'get torch', 'give torch to wat'], /^Wat has just gone east/],
    [['whistle', 'follow wat'], /^You go east/],
    [['e', 'x smith'], /^The smith is not here, but in Yard/],
    [['e', 'push bellows'], /^The bellows are not here, but in Yard/],
    [['e', 'I think the smith did it'], /^The smith is not here, but in Yard/],
    [['e', 'x blower'], /^The bellows are not here, but in Yard/],
    [['e, u', 'go to smith'], /> Yard/],
    [['x ghost'], /^You see no ghost here/],
  ])('%s', ([lines, reply]) => expect(after(...lines)).toMatch(reply));

  test('one who walks a round can be waited for', () => {
    const boy = { kind: 'character', name: 'Wat', in: 'attic', route: ['attic', 'attic', 'shop', 'yard'] };
    expect(forge({ things: { ...FORGE.things, boy } }).say('wait until Wat gets here')).toMatch(
      /^You wait for Wat\.\nWat arrives from the east\.\n$/,
    );
  });

  test('another player is found by a whole name, here or elsewhere', () => {
    const ana = forge();
    const bo = sit(ana.game, 'Bo');
    expect(ana.say('talk to Bo')).toMatch(/^Bo is another player/);
    expect(ana.play('Bo, come here').request).toMatchObject({ name: 'say', argument: 'Bo, come here' });
    bo.play('e');
    expect(ana.say('get torch, give torch to Bo')).toMatch(/Bo is not here\. Try: go to Bo/);
    expect(ana.play('tell Bo, come here').request).toMatchObject({ name: 'tell' });
    ana.play('go to Bo');
    expect(ana.state().room.id).toBe('shop');
    expect(ana.say('go to Bo')).toBe('You are there already.\n');
  });
});

describe('a thing that is at hand', () => {
  test('is taken first', () => {
    expect(after('wear apron')).toBe('You pick up the apron.\nYou put on the apron.\n');
    expect(after('give nugget to wat')).toBe('You pick up the nugget.\nYou give the nugget to Wat.\n');
    expect(after('drop nugget')).toBe("You're not carrying any nugget.\n");
  });

  test('is refused by whatever would refuse a typed get', () => {
    for (const on of ['get', 'get apron']) {
      const ana = forge({ rules: [{ on, do: "REFUSE('Hands off.')" }] });
      expect([ana.say('wear apron'), ana.holding()]).toEqual(['Hands off.\n', []]);
    }
  });

  test('in a published format, is taken only out of something that is carried', () => {
    const ana = forge({ exactWording: true });
    expect(ana.say('wear apron')).toBe("You're not holding the apron.\n");
    ana.play('get apron, get sack, put apron in sack');
    expect(ana.say('wear apron')).toBe('You take the apron from the sack.\nYou put on the apron.\n');
  });
});

describe('a consistent world', () => {
  test.for(['hex smith', 'attack smith with mallet'])('after "%s", he neither talks nor takes gifts', (line) => {
    for (const attempt of ['talk to smith', 'ask smith about horseshoes', 'give torch to smith'])
      expect(after(line, attempt)).toMatch(/in no state/);
  });

  test('what a rule takes off a player is not worn', () => {
    const ana = forge();
    ana.play('wear apron, shiver');
    expect(ana.game.get('apron', 'worn')).toBe(0);
  });

  test('"it" follows a thing that a rule swaps for another', () => {
    const things = { ...FORGE.things, ingot: { text: 'Still warm.' } };
    const rules = [{ on: 'melt X', at: 'nugget', do: 'PUT(nugget, NOWHERE); PUT(ingot, ME)' }];
    expect(forge({ things, rules }).say('melt nugget, x it')).toMatch(/Still warm/);
  });

  test('value counts inside what is carried', () => {
    const ana = forge();
    ana.play('get sack, put nugget in sack');
    expect(ana.state().score).toBe(7);
  });
});
