-- A blob's own checksum cannot tell that a row was lost or that a column beside it changed. whisker.store.Seal fills these.

-- Checksums of a build's rows: those that its import wrote, and those that the user may edit.
ALTER TABLE build ADD COLUMN seal INTEGER;
ALTER TABLE build ADD COLUMN edits_seal INTEGER;

-- For each stream, a sum over its rows in the table chunk or digest.
CREATE TABLE tally (
  build INTEGER NOT NULL REFERENCES build ON DELETE CASCADE,
  stream INTEGER NOT NULL,
  part TEXT NOT NULL,
  total INTEGER NOT NULL,
  PRIMARY KEY (build, stream, part)
) STRICT, WITHOUT ROWID;
