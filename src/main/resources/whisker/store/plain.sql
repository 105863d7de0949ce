-- An export of raw values. A part is a stream of samples, or one run's histogram or iterations.

-- A part has a row for each run that holds it, such as a request's own and that of all.
CREATE TABLE part (
  part INTEGER NOT NULL,
  build TEXT NOT NULL,
  tool TEXT NOT NULL,
  series TEXT NOT NULL,
  run INTEGER NOT NULL,
  source TEXT NOT NULL,
  unit TEXT NOT NULL,
  to_unit REAL NOT NULL
);

CREATE TABLE value (
  part INTEGER NOT NULL,
  period INTEGER,
  time_us INTEGER,
  value REAL NOT NULL,
  count INTEGER NOT NULL,
  outcome TEXT NOT NULL,
  client INTEGER,
  lag_us INTEGER,
  retries INTEGER
);

CREATE VIEW samples AS
SELECT build, tool, series, run, source, unit, period, time_us, value * to_unit AS value, count, outcome, client, lag_us, retries
FROM value JOIN part USING (part);

CREATE VIEW run_statistics AS
SELECT build, tool, series, run, source, unit,
  sum(CASE WHEN outcome = 'ok' THEN count ELSE 0 END) AS count,
  sum(CASE WHEN outcome = 'failed' THEN count ELSE 0 END) AS failed,
  min(CASE WHEN outcome = 'ok' THEN value END) AS min,
  sum(CASE WHEN outcome = 'ok' THEN value * count END) / sum(CASE WHEN outcome = 'ok' THEN count END) AS mean,
  max(CASE WHEN outcome = 'ok' THEN value END) AS max
FROM samples GROUP BY build, tool, series, run, source, unit;

-- Nearest rank, with the runs pooled.
CREATE VIEW percentiles AS
SELECT build, tool, series, unit, max(total) AS count,
  min(CASE WHEN 100 * reached >= 50 * total THEN value END) AS p50,
  min(CASE WHEN 100 * reached >= 95 * total THEN value END) AS p95,
  min(CASE WHEN 100 * reached >= 99 * total THEN value END) AS p99
FROM (
  SELECT build, tool, series, unit, value,
    sum(count) OVER (PARTITION BY build, tool, series ORDER BY value) AS reached,
    sum(count) OVER (PARTITION BY build, tool, series) AS total
  FROM samples WHERE outcome = 'ok')
GROUP BY build, tool, series, unit;
