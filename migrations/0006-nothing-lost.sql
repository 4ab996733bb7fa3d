-- `database` lets a browser tell this database from another at the same address. `name_key` keys the hashes of names.
INSERT INTO settings VALUES ('database', lower(hex(randomblob(8)))), ('name_key', lower(hex(randomblob(32))));

CREATE INDEX accounts_by_address ON accounts (address);

-- Events that a player must not miss, as JSON. Each is erased once their client has received it.
CREATE TABLE kept_events (
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  id INTEGER NOT NULL,
  event TEXT NOT NULL,
  PRIMARY KEY (account, id)
) STRICT, WITHOUT ROWID;
INSERT INTO kept_events
  SELECT account, id, json_object(
    'type', 'event', 'id', id, 'kind', 'notice', 'text', '[Server] ' || text || char(10), 'alert', text
  ) FROM kept_notices;
DROP TABLE kept_notices;

CREATE TABLE invitations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  sender INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  -- For an offer to go on together, the game that the party is leaving. Otherwise 0.
  from_game INTEGER NOT NULL,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  is_taken INTEGER NOT NULL,
  sent_at INTEGER NOT NULL,
  UNIQUE (account, sender, from_game)
) STRICT;
CREATE INDEX invitations_by_sender ON invitations (sender);
CREATE INDEX invitations_by_game ON invitations (game);

-- Putting a player out changes a game's code. The old code is kept, so that an old link can say what happened.
CREATE TABLE old_codes (
  code TEXT PRIMARY KEY,
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX old_codes_by_game ON old_codes (game);

CREATE TABLE put_out (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  PRIMARY KEY (game, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX put_out_by_account ON put_out (account);

ALTER TABLE members ADD COLUMN is_stuck INTEGER NOT NULL DEFAULT 0;
-- The account that this member follows.
ALTER TABLE members ADD COLUMN leader INTEGER;

-- What a typed command threw away, so that `recover` can bring it back.
CREATE TABLE discards (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('restarted', 'left', 'save')),
  -- A save's name, or a game's code.
  name TEXT NOT NULL,
  -- The game that it goes back into. With none, it comes back as a private copy.
  game INTEGER REFERENCES games ON DELETE SET NULL,
  world_id TEXT NOT NULL,
  title TEXT NOT NULL,
  world_hash TEXT NOT NULL REFERENCES worlds,
  at INTEGER NOT NULL,
  -- As in `saves`.
  facts TEXT NOT NULL
) STRICT;
CREATE INDEX discards_by_account ON discards (account, kind);
CREATE INDEX discards_by_game ON discards (game);
CREATE INDEX discards_by_world ON discards (world_hash);

-- What outlasts a deleted account knows it only by a keyed hash of its name.
ALTER TABLE restrictions ADD COLUMN name_hash TEXT;

CREATE TABLE ignored_names (
  name_hash TEXT NOT NULL,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  PRIMARY KEY (name_hash, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX ignored_names_by_account ON ignored_names (account);

-- The next holder of one of these names publishes under other ids, so that no old link leads to their worlds.
CREATE TABLE former_authors (name_hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- A deleted account whose name is still being taken out of games and saves, and the last id that has been done.
CREATE TABLE erasures (
  account INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  done_up_to INTEGER NOT NULL DEFAULT 0
) STRICT;

-- A listed world's next version, which waits for an admin's approval.
CREATE TABLE submissions (
  draft INTEGER PRIMARY KEY REFERENCES publications ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  world_hash TEXT NOT NULL REFERENCES worlds,
  title TEXT NOT NULL,
  blurb TEXT NOT NULL,
  format TEXT NOT NULL,
  rooms INTEGER NOT NULL,
  fewest_players INTEGER NOT NULL
) STRICT;
CREATE INDEX submissions_by_world ON submissions (world_hash);

-- No new game of one of these begins, and it cannot be published again, until an admin allows it.
CREATE TABLE removed_worlds (
  world_id TEXT PRIMARY KEY,
  world_hash TEXT NOT NULL,
  title TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The space that a draft's revisions take, so that the total can be capped without reading them all.
ALTER TABLE drafts ADD COLUMN stored_bytes INTEGER NOT NULL DEFAULT 0;
UPDATE drafts SET stored_bytes = (
  SELECT coalesce(sum(octet_length(diagnostics) + length(archive)), 0) FROM revisions WHERE draft = drafts.id
);

-- Once it has been published: its rooms' ids, in order, as a JSON list. Each save is compared with them to find renames.
ALTER TABLE drafts ADD COLUMN room_ids TEXT;
UPDATE drafts SET room_ids = (
  SELECT json_group_array(room.key) FROM publications JOIN worlds ON hash = world_hash, json_each(definition, '$.rooms') AS room
  WHERE draft = drafts.id AND json_valid(definition)
) WHERE id IN (SELECT draft FROM publications);

-- Games of an earlier version still know a renamed room by its old id.
CREATE TABLE renamed_rooms (
  draft INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
  old_id TEXT NOT NULL,
  new_id TEXT NOT NULL,
  PRIMARY KEY (draft, old_id)
) STRICT, WITHOUT ROWID;
