// Other words for the built-in verbs. They are tried only when a line means nothing as it stands.

/** `$1` and `$2` stand for what the pattern captured. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/^(?:eq|equipment|items|take inventory|(?:check|show|list) (?:my )?(?:inventory|inv|items))$/, 'inventory'],
  [/^(?:hp|health|stats?|status|sc|points|diagnose|full ?score)$/, 'score'],
  [/^(?:quests?|objectives?|tasks|todo|goal)$/, 'goals'],
  [/^(?:ways|directions|dirs|obvious exits|scan)$/, 'exits'],
  [/^(?:where am i\??|glance|(?:x|l|look|look at|examine|search) (?:the )?(?:room|here|around|about))$/, 'look'],
  [/^(?:who am i\??|whoami)$/, 'examine me'],
  [
    /^(?:ex|exa|exam|study|check(?! (?:the )?time$)|view|watch|observe|describe(?! me )|consider|con|(?:look|l) (?:inside|into|on)) (.+)$/,
    'examine $1',
  ],
  [/^(?:browse|consult|peruse|skim) (.+?)(?: about .+)?$/, 'read $1'],
  [/^(?:k|murder|slay|stab|strike|punch|bash|backstab) (.+)$/, 'attack $1'],
  [/^(?:pick(?! (?:the )?lock)|carry|collect|fetch|steal|borrow) (.+)$/, 'get $1'],
  [/^(?:remove|pull|take out) (.+) (?:from|out of) (.+)$/, 'get $1 from $2'],
  [/^(?:get|take) all (?!from |but |except |of )(.+)$/, 'get all from $1'],
  [/^(?:loot|empty) (?!corpse|body)(.+)$/, 'get all from $1'],
  [/^(?:discard|throw away) (.+)$/, 'drop $1'],
  [/^(?:insert|stow|hang|lay|drop) (.+ (?:in|into|inside|on|onto) .+)$/, 'put $1'],
  [/^(?:hand|pass|feed|deliver|return) (.+ to .+)$/, 'give $1'],
  [/^feed (.+) with (.+)$/, 'give $2 to $1'],
  [/^don (.+)$/, 'wear $1'],
  [/^doff (.+)$/, 'remove $1'],
  [/^(?:sip|quaff|drink from) (.+)$/, 'drink $1'],
  [/^(?:consume|devour|nibble) (.+)$/, 'eat $1'],
  [/^(?:ignite|kindle|relight) (.+)$/, 'light $1'],
  [/^light (.+) with .+$/, 'light $1'],
  [/^(?:chat (?:to|with)|interview|interrogate|question|hello|hi|say (?:hello|hi) to) (.+)$/, 'talk to $1'],
  [/^(?:tell|ask) (.+?) (?:about|for) (.+)$/, 'ask $1 about $2'],
];

/** The line in the game's usual words, if it has others. */
export function inUsualWords(line: string): string | undefined {
  const [pattern, usual] = SYNONYMS.find(([pattern]) => pattern.test(line)) ?? [];
  const reworded = pattern && usual && line.replace(pattern, usual);
  return reworded === line ? undefined : reworded;
}
