// Words that adventures use, for spelling out those of a game's word list that its own text lacks.
// Of words that begin alike, the likeliest comes first.

const listed = (words: string): readonly string[] => words.trim().split(/\s+/);

export const ENGLISH_VERBS = listed(`
  activate adjust answer apply ask attack attach awaken balance bang become bend bite blast blow block board bounce break
  breathe bribe bring brush build burn bury bust buy call calm carry catch cast change charge chase check chew chop
  circle climb clean clap close collect combine connect cook cover crawl crank create cross crush cry curse cut damn dam
  dance describe destroy descend dial dig discard dismount dive dodge drop drag drink drive dry duck dust eat empty enter
  erase examine exit exhale extinguish fall fasten feel feed fight fill find fire fix flip float flush fly follow fold
  force free frisk fuel get give glue go grab grease hammer hang hear help hide hit hold holler hook hurt ignite insert
  inspect inventory invoke jump kick kill kiss kneel knock laugh leave lean leap lick lift light listen load look lock
  locate lower make melt mend mix move mount navigate offer oil open pack paddle paint pass pause pay peel pick pinch
  place plant play plug point poke polish pour pray press prepare probe pry pull pump punch purchase push put quit raise
  read recharge refuel release relax remove repair replace rescue rest reset ride ring rinse rock roll rotate row rub run
  sail save say scan score scream scratch scrape search secure seek sell shake shoot shout shove show shrink shrug shut sing sit slay
  sleep slice slide smash smell smile smoke sniff speak spill spin split spray squeeze stand stab start steal step stick
  stir stop strike study stuff summon swallow sweep swim swing take talk tape taste tear tell test think throw tickle tie
  tighten toss touch trade transmit translate treat trim turn twist type unarm unbutton uncover unfold unlock unlight unplug
  unravel unroll unscrew untie unwrap use wade wait wake walk wash watch water wave wear weigh whistle wiggle wind wipe
  wish work wrap wring write yawn yell`);

export const ENGLISH_NOUNS = listed(`
  air arm armour around arrow ashore away back barrel basket beach bear bed bell bird blue boat body bottle bottom branch
  breath brick bridge bubble building button candle ceiling chain chair cliff cloud corner desert dirt door ears eyes
  face feet fence field finger fire floor food forest game garden gate glass grass green ground hair hand head heart
  hill hole home honey house inside inventory island ladder lake lamp label leaf legs lever lock magic mirror money moon
  mountain mouth myself nose ocean oil outside path people rain river road rock roof room rope sand self shelf shore sky
  sleep smoke snow soup stairs stone stream street sulphur sun table teeth throne tongue tree tunnel wall water window
  wood word yellow`);
