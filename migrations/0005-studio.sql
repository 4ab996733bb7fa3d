-- The highest revision of any draft that it has deleted. New drafts begin above it, so no old `base` can match them.
ALTER TABLE accounts ADD COLUMN spent_revision INTEGER NOT NULL DEFAULT 0;

CREATE TABLE drafts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  slug TEXT NOT NULL,
  title TEXT NOT NULL,
  -- The latest.
  revision INTEGER NOT NULL,
  UNIQUE (account, slug)
) STRICT;

CREATE TABLE revisions (
  draft INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  saved_at INTEGER NOT NULL,
  -- Of the files, unpacked.
  bytes INTEGER NOT NULL,
  format TEXT,
  errors INTEGER NOT NULL,
  -- A JSON list.
  diagnostics TEXT NOT NULL,
  -- A zip of the files, each as it came.
  archive BLOB NOT NULL,
  PRIMARY KEY (draft, revision)
) STRICT;

CREATE TABLE publications (
  draft INTEGER PRIMARY KEY REFERENCES drafts ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  world_id TEXT NOT NULL UNIQUE,
  world_hash TEXT NOT NULL REFERENCES worlds,
  title TEXT NOT NULL,
  blurb TEXT NOT NULL,
  format TEXT NOT NULL,
  rooms INTEGER NOT NULL,
  fewest_players INTEGER NOT NULL,
  is_listed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX publications_by_world ON publications (world_hash);

-- It holds names and not ids, so that a note outlasts the guest who left it.
CREATE TABLE notes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  draft INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
  player TEXT NOT NULL,
  room TEXT NOT NULL,
  room_name TEXT NOT NULL,
  text TEXT NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX notes_by_draft ON notes (draft, player);

-- How each game of a published world was last left. The row outlasts its game.
CREATE TABLE plays (
  draft INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
  game INTEGER NOT NULL,
  room TEXT NOT NULL,
  is_won INTEGER NOT NULL,
  PRIMARY KEY (draft, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE hints_asked (
  draft INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
  room TEXT NOT NULL,
  hints INTEGER NOT NULL,
  PRIMARY KEY (draft, room)
) STRICT, WITHOUT ROWID;
