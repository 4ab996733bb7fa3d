-- The version of the native format in whose words the facts of a world's games, saves and discards are spelt. The server
-- brings them up to the latest as it starts. 0 stands for the version that the world's own text names.
ALTER TABLE worlds ADD COLUMN facts_version INTEGER NOT NULL DEFAULT 0;

CREATE INDEX worlds_by_facts_version ON worlds (facts_version);
