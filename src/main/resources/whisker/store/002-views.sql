-- For people who query the store. docs/review.md lists the columns, which stay as they are when the tables change.

CREATE VIEW builds AS
SELECT name AS build, source, datetime(imported_ms / 1000, 'unixepoch') AS imported, tools, series_count AS series, run_count AS runs
FROM build;

CREATE VIEW facts AS
SELECT build.name AS build, fact.key AS fact, fact.value AS value FROM build, json_each(build.facts) AS fact;

CREATE VIEW runs AS
SELECT build.name AS build, series.tool, series.name AS series,
  (SELECT coalesce(group_concat(value, ', '), '')
   FROM (SELECT value FROM json_each(series.parameters) UNION ALL SELECT value FROM json_each(series.variant))) AS qualifiers,
  row_number() OVER (PARTITION BY run.series ORDER BY run.id) AS run,
  invocation.source, run.fork, run.unit, lower(run.evidence) AS evidence, run.finished,
  CASE WHEN start_us >= 100000000000000 THEN datetime(start_us / 1000000, 'unixepoch') END AS started,
  (end_us - start_us) / 1e6 AS seconds, invocation.settings, run.reported
FROM run
JOIN build ON build.id = run.build
JOIN series ON series.id = run.series
JOIN invocation ON invocation.id = run.invocation;

CREATE VIEW reported_figures AS
SELECT build, tool, series, qualifiers, run, source, unit, figure.key AS figure, figure.value AS value
FROM runs, json_each(runs.reported) AS figure;

CREATE VIEW files AS
SELECT build.name AS build, path, replace(lower(status), '_', '-') AS status, note, bytes, hash, records, rejected
FROM file JOIN build ON build.id = file.build;
