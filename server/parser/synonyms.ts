// Other words for the built-in verbs. They are tried only when a line means nothing as it stands.

/** `$1` and `$2` stand for what the pattern captured. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/^(?:eq|equipment|items|take inventory|(?:check|show|list) (?:my )?(?:inventory|inv|items))$/, 'inventory'],
  [/^(?:hp|health|stats?|status|sc|points|diagnose|level|xp|exp|experience|affects|full ?score)$/, 'score'],
  [/^(?:quests?|objectives?|tasks|todo|goal)$/, 'goals'],
  [/^(?:ways|directions|dirs|obvious exits|scan|(?:l|look|x|check|list|show) exits)$/, 'exits'],
  [
    /^(?:where am i|who is here|what(?: is|'s) here|what (?:do|can) i see|glance|survey|(?:x|l|look|look at|examine|search) (?:the )?(?:room|here|around|about|area|place))$/,
    'look',
  ],
  [/^(?:x|l|look|look at|examine|check|search) (?:my )?(?:inventory|inv|pockets)$/, 'inventory'],
  [/^(?:socials|emotes|gestures)$/, 'help socials'],
  [/^(\w+(?: up| on| off)?) (?:them both|both of them|both)((?: (?:up|down|on|off|in|into|to)\b.*)?)$/, '$1 them$2'],
  [/^(\w+(?: up| on| off)?) both (?:of )?(?:the )?(.+)$/, '$1 all $2'],
  [/^look up .+ in (.+)$/, 'read $1'],
  [/^(?:who am i|whoami)$/, 'examine me'],
  [/^what (?:am i (?:carrying|holding|wearing)|do i have)$/, 'inventory'],
  [/^(?:where (?:can|do|should) i go(?: now| next)?|where (?:to|now)|which way|where are the exits)$/, 'exits'],
  [
    /^(?:ex|exa|exam|study|review|(?:check|read|tell) (?:the )?time (?:on|by)|check(?! (?:the )?time$)|view|watch|observe|describe(?! me )|consider|con|scan|survey|see|(?:look|l) (?:inside|into|on)|(?:take|have) a (?:closer )?look at|(?:peer|peek|gaze|stare) (?:at|in|into|inside)) (.+)$/,
    'examine $1',
  ],
  [/^what(?: is| are|'s| does) (.+) (?:carrying|holding|wearing|doing|have|look like)$/, 'examine $1'],
  [/^what(?: time)? does (.+) say$/, 'examine $1'],
  [/^(?:what is|what's) (?:in|on|inside) (.+)$/, 'examine $1'],
  [/^(?:what is|what are|what's|who is|who are|who's|admire|appraise|identify|glance at) (.+)$/, 'examine $1'],
  [/^(?:reread|browse|consult|peruse|decipher|(?:leaf|flip|flick|skim) through) (.+?)(?: about .+)?$/, 'read $1'],
  [/^(?:k|murder|slay|stab|strike|punch|bash|backstab|smite|assault|wrestle|tackle|engage) (.+)$/, 'attack $1'],
  [
    /^(?:pick(?! up |.* up$| (?:the )?(?:pad)?lock)|carry|collect|fetch|steal|borrow|gather|pluck|snatch|seize|retrieve|pocket|harvest|scoop up|scoop|unhook|unpeg|unpin|fish out) (.+)$/,
    'get $1',
  ],
  [/^(?:take|lift) (?:down|out) (?!.* (?:from|of) )(.+)$/, 'get $1'],
  [/^(?:remove|pull|take out) (.+) (?:from|out of) (.+)$/, 'get $1 from $2'],
  [/^(?:get|take) all (?!from |but |except |of )(.+)$/, 'get all from $1'],
  [/^(?:discard|throw away|junk|dump|set down|lay down|let go of) (.+)$/, 'drop $1'],
  [/^(?:insert|stow|hang|lay|drop|set|stick|load|add) (.+ (?:in|into|inside|on|onto) .+)$/, 'put $1'],
  [/^(?:hand|pass|feed|deliver|return) (.+ to .+)$/, 'give $1'],
  [/^(?:hand over|hand) (.+)$/, 'give $1'],
  [/^(?:trade|swap|exchange|barter) (.+?) (?:for|with) .+$/, 'trade $1'],
  [/^feed (.+) with (.+)$/, 'give $2 to $1'],
  [/^(?:operate|work|apply|employ|utili[sz]e) (.+) to (.+)$/, 'use $1 on $2'],
  [/^(?:operate|work|apply|employ|utili[sz]e) (.+)$/, 'use $1'],
  [/^try (.+) (?:in|on) (.+)$/, 'use $1 on $2'],
  [/^(?:don|try on|dress in) (.+)$/, 'wear $1'],
  [/^(?:doff|rem) (.+)$/, 'remove $1'],
  [/^(?:sip from|sip|quaff|gulp|swig|drink from) (.+)$/, 'drink $1'],
  [/^(?:consume|devour|nibble|munch) (.+)$/, 'eat $1'],
  [/^(?:throw|fling|pull|push|swing|slide) (open|shut) (.+)$/, '$1 $2'],
  [/^(?:throw|fling|pull|push|swing|slide) (.+) (open|shut)$/, '$2 $1'],
  [/^try (.*(?:door|gate|hatch|handle))$/, 'open $1'],
  [/^(?:ignite|kindle|relight) (.+)$/, 'light $1'],
  [/^light (.+) with .+$/, 'light $1'],
  [
    /^(?:chat (?:to|with)|interview|interrogate|question|quiz|address|converse with|hello|hi|whisper to|say (?:hello|hi) to) (.+)$/,
    'talk to $1',
  ],
  [/^(?:tell|ask) (.+?) (?:about|for|to|that|if|whether|who|what|where|when|why|how) (.+)$/, 'ask $1 about $2'],
  [/^(?:peek|peer|glance|gaze) ((?:north|south)(?:east|west)?|east|west|up|down)$/, 'look $1'],
  [/^(north|south) (east|west)$/, '$1$2'],
];

const COURTESY = /^(?:(?:please|now|just|let's|let me|i want to|i'd like to|(?:can|may) i|try to|try and) )+/;
const MANNER =
  / (?:please|again|more closely)$|(?:^| )(?:careful|close|quiet|slow|quick|gent|firm|thorough|loud|soft|polite)ly(?= |$)/g;
const TURNING = /^((?:turn|twist|rotate|spin|wind) .+) (?:left|right|(?:anti|counter)?-?clockwise)$/;

/** The line without the words that only say how, or how politely: "please look closely at the rack". */
export function withoutPadding(line: string): string {
  return line.replace(COURTESY, '').replace(MANNER, '').replace(TURNING, '$1').trim() || line;
}

/** The line in the game's usual words, if it has others. */
export function inUsualWords(line: string): string | undefined {
  const [pattern, usual] = SYNONYMS.find(([pattern]) => pattern.test(line)) ?? [];
  const reworded = pattern && usual && line.replace(pattern, usual);
  return reworded === line ? undefined : reworded;
}
