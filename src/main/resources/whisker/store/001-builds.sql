-- Lists and maps are JSON text. Blobs are laid out by whisker.store.Blobs, and their checksums are CRC-32C.

CREATE TABLE build (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE,
  proposed_name TEXT NOT NULL,
  source TEXT NOT NULL,
  shape TEXT NOT NULL,
  fingerprint TEXT NOT NULL DEFAULT '',
  imported_ms INTEGER NOT NULL,
  facts TEXT NOT NULL DEFAULT '{}',
  tools TEXT NOT NULL DEFAULT '[]',
  series_count INTEGER NOT NULL DEFAULT 0,
  run_count INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE file (
  id INTEGER PRIMARY KEY,
  build INTEGER NOT NULL REFERENCES build ON DELETE CASCADE,
  path TEXT NOT NULL,
  status TEXT NOT NULL,
  note TEXT NOT NULL,
  bytes INTEGER NOT NULL,
  hash TEXT,
  records INTEGER NOT NULL,
  rejected INTEGER NOT NULL
) STRICT;
CREATE INDEX file_by_build ON file (build);

CREATE TABLE text (
  id INTEGER PRIMARY KEY,
  build INTEGER NOT NULL REFERENCES build ON DELETE CASCADE,
  path TEXT NOT NULL,
  content TEXT NOT NULL
) STRICT;
CREATE INDEX text_by_build ON text (build);

CREATE TABLE diagnostic (
  id INTEGER PRIMARY KEY,
  build INTEGER NOT NULL REFERENCES build ON DELETE CASCADE,
  code TEXT NOT NULL,
  severity TEXT NOT NULL,
  message TEXT NOT NULL,
  file TEXT,
  line INTEGER
) STRICT;
CREATE INDEX diagnostic_by_build ON diagnostic (build);

CREATE TABLE invocation (
  id INTEGER PRIMARY KEY,
  build INTEGER NOT NULL REFERENCES build ON DELETE CASCADE,
  source TEXT NOT NULL,
  start_us INTEGER,
  end_us INTEGER,
  settings TEXT NOT NULL,
  details TEXT NOT NULL,
  activity BLOB NOT NULL
) STRICT;
CREATE INDEX invocation_by_build ON invocation (build);

CREATE TABLE series (
  id INTEGER PRIMARY KEY,
  build INTEGER NOT NULL REFERENCES build ON DELETE CASCADE,
  tool TEXT NOT NULL,
  name TEXT NOT NULL,
  parameters TEXT NOT NULL,
  measure TEXT NOT NULL,
  unit TEXT NOT NULL,
  better TEXT NOT NULL,
  resolution REAL NOT NULL,
  alias TEXT,
  traits TEXT NOT NULL,
  variant TEXT NOT NULL
) STRICT;
CREATE INDEX series_by_build ON series (build);

CREATE TABLE run (
  id INTEGER PRIMARY KEY,
  build INTEGER NOT NULL REFERENCES build ON DELETE CASCADE,
  series INTEGER NOT NULL,
  invocation INTEGER NOT NULL,
  fork INTEGER NOT NULL,
  finished INTEGER NOT NULL,
  unit TEXT NOT NULL,
  reported TEXT NOT NULL,
  evidence TEXT NOT NULL,
  checksum INTEGER NOT NULL,
  data BLOB NOT NULL
) STRICT;
CREATE INDEX run_by_build ON run (build);

CREATE TABLE left_out (
  build INTEGER NOT NULL REFERENCES build ON DELETE CASCADE,
  source TEXT NOT NULL,
  fork INTEGER NOT NULL,
  series TEXT NOT NULL,
  reason TEXT NOT NULL,
  PRIMARY KEY (build, source, fork, series)
) STRICT;

-- Raw samples. A run with sample evidence lists the streams that it is made of.
CREATE TABLE chunk (
  id INTEGER PRIMARY KEY,
  build INTEGER NOT NULL REFERENCES build ON DELETE CASCADE,
  stream INTEGER NOT NULL,
  first_us INTEGER NOT NULL,
  last_us INTEGER NOT NULL,
  samples INTEGER NOT NULL,
  checksum INTEGER NOT NULL,
  data BLOB NOT NULL
) STRICT;
CREATE INDEX chunk_by_stream ON chunk (build, stream);

-- The index of each stream: exact value counts, and counts by slice of time and bucket of value.
CREATE TABLE digest (
  id INTEGER PRIMARY KEY,
  build INTEGER NOT NULL REFERENCES build ON DELETE CASCADE,
  stream INTEGER NOT NULL,
  checksum INTEGER NOT NULL,
  data BLOB NOT NULL
) STRICT;
CREATE INDEX digest_by_stream ON digest (build, stream);
