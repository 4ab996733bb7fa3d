-- A pinned story's Z-code, in place of a world's definition.
ALTER TABLE worlds ADD COLUMN story BLOB;

-- The stories that admins have uploaded.
CREATE TABLE uploaded_stories (
  world_id TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  blurb TEXT NOT NULL,
  world_hash TEXT NOT NULL REFERENCES worlds,
  picture BLOB
) STRICT;
CREATE INDEX uploaded_stories_by_world ON uploaded_stories (world_hash);

-- What a story's party has typed and read. A turn's `start` is how much text came before it, so it both orders the
-- turns and measures them. `typed` is null where the story began, or was restored.
CREATE TABLE transcripts (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  start INTEGER NOT NULL,
  length INTEGER NOT NULL,
  account INTEGER REFERENCES accounts ON DELETE SET NULL,
  typed TEXT,
  passage TEXT NOT NULL,
  PRIMARY KEY (game, start)
) STRICT, WITHOUT ROWID;
CREATE INDEX transcripts_by_account ON transcripts (account);

-- The positions that `undo` goes back to, each with the line that left it. The deepest is the latest.
CREATE TABLE earlier_positions (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  depth INTEGER NOT NULL,
  typed TEXT NOT NULL,
  position TEXT NOT NULL,
  PRIMARY KEY (game, depth)
) STRICT;
