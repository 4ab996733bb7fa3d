// The ordinary verbs that no world need provide. Each answer must be true anywhere, as it changes nothing.
import type { StockVerb } from './meaning.ts';

const HANDS_OFF = 'You keep your hands off $it.';
const TRYING = 'Nothing comes of trying to $verb $it.';
const NO_WAY = 'You see no way to do that just now.';
const GOING = 'To $verb $it, you will have to say which way that is.';
const NO_SPELLS = 'This story needs no spells or skills: only your wits.';
const SOUND =
  /\b(?:hears?|heard|sounds?|noises?|music|sing(?:s|ing)|ticking|hum(?:s|ming)|(?:rattl|rustl|gurgl|crackl|chuckl|rumbl)(?:es|ing)|(?:creak|roar|howl|murmur|hiss|buzz|chatter|echo|mutter|whisper|purr)(?:e?s|ing))\b/i;
const SMELL =
  /\b(?:smells?|smelling|scent(?:s|ed)?|st[ie]n(?:ks?|ch)|reeks?|odou?rs?|aromas?|perfume|fragran(?:t|ce))\b/i;
const aside = (words: string, alone: string): StockVerb => ({ words, alone, pointsTo: 'nothing', isAside: true });

// biome-ignore format: a row to a line keeps it a table
export const STOCK_VERBS: readonly StockVerb[] = [
  { words: 'wait, z, wait for, wait until; linger, stay, pause; stand still, keep still', alone: 'Time passes.', thing: 'Time passes.', isLoose: true, isDone: true, pointsTo: 'nothing' },
  { words: 'listen, listen to, hear; eavesdrop', alone: 'You hear nothing unexpected.', thing: 'You hear nothing unexpected from $it.', sense: SOUND, isLoose: true, isDone: true },
  { words: 'smell, sniff; breathe, inhale', alone: 'You smell nothing unexpected.', thing: 'You smell nothing unexpected about $it.', sense: SMELL, isLoose: true, isDone: true },
  { words: 'taste, lick; bite, chew, gnaw; swallow, suck', thing: 'You think better of tasting $it.' },
  { words: 'touch, feel; tap, poke, prod; squeeze, pinch; tickle; grope, fumble; handle; hold, grip, grasp, clutch', alone: 'You feel nothing unexpected.', thing: 'You feel nothing unexpected about $it.', person: HANDS_OFF, isDone: true },
  { words: 'pet, stroke, pat', thing: TRYING, person: 'You give $it a gentle pat.', isDone: true },
  { words: 'rub, polish, clean, wipe, dust, sweep, scrub; brush, scrape, scratch, mop, shine; erase, rub out', thing: TRYING, person: HANDS_OFF },
  { words: 'push, press, shove; move, shift, slide, roll; tilt, tip over, topple, overturn, upend', thing: TRYING, person: HANDS_OFF },
  { words: 'pull, tug, yank, drag, haul, heave; lift, raise, hoist; lower; lever; wedge, jam, prop; loosen, dislodge, budge; unwind; unplug, unblock; remove', thing: TRYING, person: HANDS_OFF },
  { words: 'turn, twist, rotate, spin, wind, crank; turn over, flip', thing: TRYING, person: HANDS_OFF },
  { words: 'turn on, switch on, activate; turn off, switch off, deactivate; switch', thing: 'You find no switch on $it.', person: HANDS_OFF },
  { words: 'start; stop, halt; reset; set, adjust; steer, drive, row, sail; ring, sound; play, strum; beat, bang, pound, hammer; blow', thing: TRYING, alone: NO_WAY, isLoose: true },
  { words: 'point; twirl; wring; untangle; tether; unbind; uncoil; unpick; unstick; whittle', thing: TRYING, alone: NO_WAY, isLoose: true },
  { words: 'shake, rattle, jiggle, wiggle; swing, rock; wave, flap; bounce', thing: TRYING, person: HANDS_OFF },
  { words: 'search, rummage, go through, look through, rummage in; investigate, explore; frisk; forage', alone: 'You find nothing that you could not already see.', thing: 'Searching $it shows no more than a good look would.', pointsTo: 'examine', isDone: true },
  { words: 'look under, look beneath, look underneath; look behind; look over, look out, peer, peek', thing: 'You see no more of $it that way.', pointsTo: 'examine' },
  { words: 'open, throw open, pull open, push open; unwrap, unpack, unseal, uncork, unroll, uncover; unbolt, unlatch, unbar; unbutton, unzip; peel', thing: TRYING, person: HANDS_OFF },
  { words: 'pry, force, prise, jemmy; pick lock, pick the lock', alone: 'Force will get you nowhere here.', isLoose: true, thing: 'You find no way to $verb $it.', person: HANDS_OFF },
  { words: 'close, shut, slam; lock, bolt, latch; seal, block, plug', thing: TRYING },
  { words: 'extinguish, put out, blow out, douse, snuff', thing: TRYING },
  { words: 'knock, knock on, knock at, rap on, bang on', alone: 'You knock. Nobody answers.', thing: 'You knock on $it. Nobody answers.', person: HANDS_OFF, isLoose: true, isDone: true },
  { words: 'kick; break, smash, destroy, shatter, snap, crack, crush; cut, slice, chop, saw, carve, slash; tear, rip; burn, set fire to, melt; bend; shoot; slap, whack, thump; stamp, stomp, trample; strangle; gut, skin; swat, squash; pierce, puncture, pop; hack, fell; mine, chip, chisel; split; ram', thing: 'You think better of trying to $verb $it.' },
  { words: 'show, display, present', thing: 'Nothing comes of showing $it.', person: 'You point out $it.', pointsTo: 'give' },
  { words: 'throw, toss, hurl, fling, chuck, lob', thing: 'You think better of throwing $it.' },
  { words: 'wield, equip, brandish, draw; unwield, sheathe', thing: 'There is no need to $verb $it: what you carry is always to hand.', person: HANDS_OFF },
  { words: 'climb, scale, climb up, climb on, clamber; climb down; climb in, climb into; climb over; climb through; climb out; cross; slide down', alone: 'You will have to say which way.', thing: GOING, isLoose: true, pointsTo: 'exits' },
  { words: 'enter, go in, go into, get in, get into, get on, board; ride, mount', alone: 'You will have to say which way.', thing: GOING, pointsTo: 'exits', isLoose: true },
  { words: 'exit, leave, out, outside, get out; inside; go to, goto; continue, proceed, onward, forward, left, right', alone: 'You will have to say which way.', pointsTo: 'exits' },
  { words: 'upstairs, go upstairs, ascend', alone: 'No way leads up from here.', pointsTo: 'exits' },
  { words: 'downstairs, go downstairs, descend', alone: 'No way leads down from here.', pointsTo: 'exits' },
  { words: 'flee, run, run away, escape, retreat', alone: 'You will have to choose a way to run.', pointsTo: 'exits' },
  { words: 'sit, sit down, sit on, sit in, take a seat; lie, lie down, lie on; rest, relax', alone: 'You rest for a moment, and are soon up again.', thing: 'You rest by $it for a moment, and are soon up again.', isLoose: true, isDone: true },
  { words: 'shake hands', alone: 'You offer your hand.', thing: 'You offer $it your hand.', isLoose: true, isDone: true },
  { words: 'kneel', alone: 'You kneel for a moment, and get up again.', isDone: true },
  { words: 'get off, step off, climb off, dismount', alone: 'You are on your own feet already.', pointsTo: 'exits' },
  { words: 'lean, lean on, lean over', alone: 'You lean a little, and straighten up.', thing: 'You lean on $it for a moment, and are none the wiser.', isLoose: true, isDone: true },
  { words: 'stretch; exercise', alone: 'You stretch, and feel the better for it.', thing: TRYING, isDone: true },
  { words: 'stand, stand up, st, get up, rise', alone: 'You are on your feet.', isDone: true },
  { words: 'stand on, step on, tread on; stand in, step in', thing: 'It would not help to $verb $it.' },
  { words: 'sleep, nap, doze, go to sleep, go back to sleep, go to bed', alone: 'This is no time for sleeping.' },
  { words: 'wake, wake up, rouse, awaken', alone: 'You are wide awake.', thing: 'Nothing comes of trying to wake $it.' },
  { words: 'jump, leap, hop', alone: 'You jump, and land where you were.', thing: 'No jump would help you with $it.', isLoose: true, isDone: true },
  { words: 'swim, dive, wade, paddle', alone: 'Swimming would take you nowhere new.', pointsTo: 'exits' },
  { words: 'fly; crawl; sneak, tiptoe, creep; squeeze through, squeeze past, slip; step', alone: 'To go anywhere, just say which way.', thing: GOING, isLoose: true, pointsTo: 'exits' },
  { words: 'hide, duck, crouch; dodge, parry, defend; struggle, wriggle; surrender, yield', alone: 'It would not help to $verb just now.', thing: 'It would not help to $verb $it.', isLoose: true, pointsTo: 'nothing' },
  { words: 'wash, bathe; dry; warm; shelter; tidy; dress, undress, strip; shave, comb; heal, bandage, cure', alone: 'You will do as you are.', thing: 'There is no need to $verb $it.' },
  { words: 'accuse, arrest, blame, denounce', lines: ['it was/is TEXT', 'TEXT did_it/is_guilty', 'TEXT is the thief/murderer/killer/culprit'], alone: 'You will have to say whom.', thing: 'Nothing comes of accusing $it just now.', pointsTo: 'talk' },
  { words: 'dial, type, input, key in', lines: ['enter/try? NUMBER', 'the? code/combination/number is NUMBER', 'enter/try NUMBER on/in/into Y', 'set/turn Y to NUMBER'], alone: NO_WAY, thing: 'You see no way to $verb $it just now.', isLoose: true },
  { words: 'threaten; insult, taunt; plead, beg; persuade, convince; distract; trick; flatter, compliment, flirt; argue, complain; challenge; warn; introduce; reassure, console, encourage; bless; tease, mock, scold; promise, confess; interrupt; confront; intimidate, blackmail; charm, seduce, woo; praise; negotiate; demand; forgive; suspect; recruit; banish, exorcise; command; propose; marry', alone: 'This story has no answer to "$verb".', pointsTo: 'talk' },
  { words: 'chase; shoo, scare, frighten, startle; tame, calm, soothe; lure; disarm, trip; herd, lead; shear; saddle, harness; revive', thing: TRYING },
  { words: 'weigh; measure; compare; test, try', thing: 'A good look at $it would tell you as much.', pointsTo: 'examine' },
  { words: 'make, build, craft; combine, assemble, connect; dismantle; sharpen; sew, knit, weave; forge; enchant', alone: 'You see no way to do that. To try one thing on another, type use THING on THING.', pointsTo: 'nothing' },
  { words: 'free, release; replace; bury; wrap; stack, arrange, sort; straighten; tighten, screw; aim; spread; tune; paint; tuck; puff, smoke; knot; hook; poison', thing: 'You see no way to $verb $it just now.', alone: NO_WAY, isLoose: true },
  { words: 'dig', alone: 'Digging here would turn up nothing.' },
  { words: 'pray, worship; meditate; wish, make a wish', alone: 'You take a quiet moment. Nothing answers.', isDone: true },
  { words: 'think, ponder, remember; what now, what next, what do i do, what should i do, what can i do, i am stuck, stuck; solve, guess', alone: 'You think it over. If you are stuck, type hint.', isDone: true },
  { words: 'sing, hum, whistle', alone: 'You manage a few bars.', isDone: true },
  { words: 'count', alone: 'Counting would tell you nothing that you need.' },
  { words: 'buy, order, purchase', alone: 'Nobody offers you that just now.', pointsTo: 'trade' },
  { words: 'sell, trade, barter, swap, exchange; haggle, bargain; pay, bribe, tip; rent, hire; list, value; how much, price, cost; gamble, bet; donate; deposit, withdraw', alone: 'Nothing changes hands that way.', pointsTo: 'trade' },
  { words: 'say, answer; shout, yell, scream, call, hail, summon; moo, baa, bark, miaow, meow, squeak, cluck, quack, neigh, bleat, howl, hoot, roar; whisper; tell; hello, hi, hey; goodbye, bye; yes; no; sorry; please', alone: 'Nobody answers.', pointsTo: 'talk' },
  { words: 'fill; pour, spill; water, sprinkle, splash; dip, soak, wet, rinse; drain; milk; pump; feed; cook, bake, boil, heat, roast; mix, stir; plant, prune, weed; catch, hunt, trap; fish; brew; knead, grind; bail; sow, rake; empty; refill', thing: 'You see no way to $verb $it just now.', alone: NO_WAY, isLoose: true },
  { words: 'tie, fasten, attach; untie, unfasten, detach; fix, mend, repair; oil, grease; unscrew; fold, unfold; cover; insert; hang', thing: TRYING, person: HANDS_OFF },
  { words: 'write, sign, scribble; sketch; copy, trace; mark; photograph', alone: 'You have nothing that needs setting down.' },
  { words: 'cast', alone: NO_SPELLS, thing: TRYING, isLoose: true },
  { words: 'practice, practise, train; skills, spells; prac, learn, memorize, recite, chant', alone: NO_SPELLS },
  { words: 'find, locate, look for, search for, where is, where are, seek; track', alone: 'You see no sign of that here.', thing: 'You find no more of $it than is plain to see.', isLoose: true, pointsTo: 'exits' },
  { words: 'follow', alone: 'You will have to say which way.', thing: GOING, person: 'You are with $it now. When somebody leaves, go the way that they went.', isLoose: true, pointsTo: 'exits' },
  { words: 'approach, go near', thing: 'You are near enough to $it already.' },
  { words: 'spit; scowl, sulk, pout; pace, wander; panic; faint; blink; pretend; mourn, grieve', alone: 'That would not help.', pointsTo: 'nothing' },
  aside('get all corpse; get all from corpse; loot; loot corpse; loot body; sacrifice, sac', 'The fallen leave no corpse, and what they held lies on the floor. Try: get all'),
  aside('goals', 'This world lists no goals. If you are stuck, type hint.'),
  { words: 'assist, aid, rescue, protect', alone: 'You can help others by attacking the same foe, or by giving them what they need.', pointsTo: 'talk', isAside: true },
  aside('alias, unalias', 'There are no aliases, but most MUD clients have their own. Type again to repeat a command.'),
  aside('recall, home', 'To return to a room that you have seen, type go to and its name.'),
  aside('check time, check the time, time, date, what time is it, what day is it; weather', 'You know no more of that than what you can see. Try: look'),
  aside('gold, money, worth', 'Any money that you have is among what you carry. Try: inventory'),
  aside('areas, zones', 'Type map for the rooms that you have seen.'),
  aside('prompt, wimpy, autoloot, autoexit, autogold, toggle, config, compact, notify', 'There is no such setting. Type help for what there is.'),
  aside('damn, curse, swear, argh, ugh', 'Quite so. If you are stuck, type hint.'),
  aside('xyzzy, plugh', 'That word is a long way from home, and does nothing here.'),
  aside('version, credits', 'This story is being told by Rushlight. Type help for how to play.'),
  aside('script, transcript', 'The browser keeps a transcript, under its menu. Anywhere, journal shows the story so far.'),
  aside('neither, never mind, nevermind, cancel, forget it', 'Very well.'),
  aside('topics', 'There is no list of topics. Type talk to and a name, or ask NAME about anything that has come up.'),
  aside('oops', 'Type the whole command again, or undo to take one back.'),
  aside('describe me, title, description', 'Players have no descriptions or titles: others see your name and what you carry.'),
  aside('mail', 'There is no mail. On a server, tell NAME TEXT reaches anybody who is connected.'),
  aside('load game', 'Type restore to go back to a save, or quit and start again.'),
];

/** Each spelling, with its verb and the spellings that mean the same. */
export const STOCK_WORDS: ReadonlyMap<string, { readonly verb: StockVerb; readonly synonyms: readonly string[] }> =
  new Map(
    STOCK_VERBS.flatMap((verb) =>
      verb.words.split('; ').flatMap((group) => {
        const synonyms = group.split(', ');
        return synonyms.map((words) => [words, { verb, synonyms }] as const);
      }),
    ),
  );
