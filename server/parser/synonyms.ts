// Other words for the built-in verbs. They are tried only when a line means nothing as it stands.

/** `$1` and `$2` stand for what the pattern captured. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/^(?:eq|equipment|items|take inventory|(?:check|show|list) (?:my )?(?:inventory|inv|items))$/, 'inventory'],
  [/^(?:hp|health|stats?|status|sc|points|diagnose|level|xp|exp|experience|affects|full ?score)$/, 'score'],
  [/^(?:quests?|objectives?|tasks|todo|goal)$/, 'goals'],
  [/^(?:ways|directions|dirs|obvious exits|scan|(?:l|look|x|check|list|show) exits)$/, 'exits'],
  [
    /^(?:where am i\??|glance|(?:x|l|look|look at|examine|search) (?:the )?(?:room|here|around|about|area|place))$/,
    'look',
  ],
  [/^(?:x|l|look|look at|examine|check|search) (?:my )?(?:inventory|inv|pockets)$/, 'inventory'],
  [/^(?:who am i\??|whoami)$/, 'examine me'],
  [/^what (?:am i (?:carrying|holding|wearing)|do i have)$/, 'inventory'],
  [/^(?:where can i go|which way)$/, 'exits'],
  [
    /^(?:ex|exa|exam|study|check(?! (?:the )?time$)|view|watch|observe|describe(?! me )|consider|con|(?:look|l) (?:inside|into|on)) (.+)$/,
    'examine $1',
  ],
  [/^what(?: is| are|'s| does) (.+) (?:carrying|holding|wearing|doing|have|look like)$/, 'examine $1'],
  [/^what(?: time)? does (.+) say$/, 'examine $1'],
  [/^(?:what is|what's) (?:in|on|inside) (.+)$/, 'examine $1'],
  [/^(?:what is|what are|what's|who is|who's|admire|appraise|identify|gaze at|stare at|glance at) (.+)$/, 'examine $1'],
  [/^(?:reread|browse|consult|peruse|skim|decipher|(?:leaf|flip|flick) through) (.+?)(?: about .+)?$/, 'read $1'],
  [/^(?:k|murder|slay|stab|strike|punch|bash|backstab) (.+)$/, 'attack $1'],
  [/^(?:pick(?! (?:the )?lock)|carry|collect|fetch|steal|borrow|gather|pluck|snatch|seize|retrieve) (.+)$/, 'get $1'],
  [/^(?:take|lift) (?:down|out) (?!.* (?:from|of) )(.+)$/, 'get $1'],
  [/^(?:remove|pull|take out) (.+) (?:from|out of) (.+)$/, 'get $1 from $2'],
  [/^(?:get|take) all (?!from |but |except |of )(.+)$/, 'get all from $1'],
  [/^(?:loot|empty) (?!corpse|body)(.+)$/, 'get all from $1'],
  [/^(?:discard|throw away|junk|dump|set down|lay down|let go of) (.+)$/, 'drop $1'],
  [/^(?:insert|stow|hang|lay|drop) (.+ (?:in|into|inside|on|onto) .+)$/, 'put $1'],
  [/^(?:hand|pass|feed|deliver|return) (.+ to .+)$/, 'give $1'],
  [/^(?:hand over|hand) (.+)$/, 'give $1'],
  [/^feed (.+) with (.+)$/, 'give $2 to $1'],
  [/^(?:don|try on|dress in) (.+)$/, 'wear $1'],
  [/^doff (.+)$/, 'remove $1'],
  [/^(?:sip|quaff|drink from) (.+)$/, 'drink $1'],
  [/^(?:consume|devour|nibble) (.+)$/, 'eat $1'],
  [/^(?:ignite|kindle|relight) (.+)$/, 'light $1'],
  [/^light (.+) with .+$/, 'light $1'],
  [/^(?:chat (?:to|with)|interview|interrogate|question|hello|hi|say (?:hello|hi) to) (.+)$/, 'talk to $1'],
  [/^(?:tell|ask) (.+?) (?:about|for|to|if|whether|who|what|where|when|why|how) (.+)$/, 'ask $1 about $2'],
  [/^(north|south) (east|west)$/, '$1$2'],
];

const COURTESY = /^(?:(?:please|now|just|let's|let me|i want to|i'd like to|(?:can|may) i|try to|try and) )+/;
const MANNER =
  / (?:please|again|more closely)$|(?:^| )(?:careful|close|quiet|slow|quick|gent|firm|thorough|loud|soft|polite)ly(?= |$)/g;
const TURNING = /(?<=^(?:turn|twist|rotate|spin|wind) .+) (?:left|right|(?:anti|counter)?-?clockwise)$/;

/** The line without the words that only say how, or how politely: "please look closely at the rack". */
export function withoutPadding(line: string): string {
  return line.replace(COURTESY, '').replace(MANNER, '').replace(TURNING, '').trim() || line;
}

/** The line in the game's usual words, if it has others. */
export function inUsualWords(line: string): string | undefined {
  const [pattern, usual] = SYNONYMS.find(([pattern]) => pattern.test(line)) ?? [];
  const reworded = pattern && usual && line.replace(pattern, usual);
  return reworded === line ? undefined : reworded;
}
