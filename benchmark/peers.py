"""p50, p95 and p99 of each series with the tools that an analyst would otherwise use: peers.py TOOL LAYOUT FOLDER.

Each reads only the columns that it needs, and stores nothing.
"""

import sys
from pathlib import Path

SHARES = [0.5, 0.95, 0.99]
PGBENCH_COLUMNS = ["client", "number", "value", "name", "second", "micros"]


def by_duckdb(layout: str, folder: Path):
    import duckdb

    rows = {
        "pgbench": f"""SELECT name, value FROM read_csv('{folder}/*', auto_detect = false, header = false, delim = ' ', quote = '',
            escape = '', columns = {dict.fromkeys(PGBENCH_COLUMNS, 'INT')})""",
        "k6": f"""SELECT data.tags.name AS name, data.value AS value FROM read_ndjson('{folder}/*',
            columns = {{metric: 'TEXT', type: 'TEXT', data: 'STRUCT(value DOUBLE, tags STRUCT(name TEXT))'}})
            WHERE metric = 'http_req_duration' AND type = 'Point'""",
        "jmeter": f"""SELECT label AS name, elapsed AS value FROM read_csv('{folder}/*', quote = '"') WHERE success""",
    }[layout]
    return duckdb.sql(f"SELECT name, quantile_disc(value, {SHARES}) FROM ({rows}) GROUP BY name").fetchall()


def by_polars(layout: str, folder: Path):
    import polars as pl

    if layout == "pgbench":
        rows = pl.scan_csv(folder / "*", has_header=False, separator=" ", quote_char=None, schema=dict.fromkeys(PGBENCH_COLUMNS, pl.Int32))
    elif layout == "k6":
        schema = {"metric": pl.String, "type": pl.String, "data": pl.Struct({"value": pl.Float64, "tags": pl.Struct({"name": pl.String})})}
        points = pl.scan_ndjson(folder / "*", schema=schema).filter(metric="http_req_duration", type="Point")
        rows = points.unnest("data").unnest("tags")
    else:
        rows = pl.scan_csv(folder / "*").filter("success").rename({"label": "name", "elapsed": "value"})
    quantiles = pl.concat_list(pl.col("value").quantile(share, "equiprobable") for share in SHARES)
    return rows.group_by("name").agg(quantiles.flatten()).collect(engine="streaming").rows()


def by_pandas(layout: str, folder: Path):
    import pandas as pd

    file = next(folder.iterdir())
    if layout == "pgbench":
        rows = pd.read_csv(file, sep=" ", names=PGBENCH_COLUMNS, usecols=["name", "value"])
    elif layout == "jmeter":
        rows = pd.read_csv(file, usecols=["label", "elapsed", "success"]).query("success").rename(columns={"label": "name", "elapsed": "value"})
    elif layout == "k6-csv":
        rows = pd.read_csv(file, usecols=["metric_name", "metric_value", "name"]).query("metric_name == 'http_req_duration'")
        rows = rows.rename(columns={"metric_value": "value"})
    elif layout == "vegeta-csv":
        rows = pd.read_csv(file, header=None, usecols=[2, 10]).set_axis(["value", "name"], axis=1)
    elif layout == "vegeta-json":
        rows = pd.read_json(file, lines=True, convert_dates=False).rename(columns={"url": "name", "latency": "value"})
    elif layout == "hey":
        rows = pd.read_csv(file, usecols=["response-time", "status-code"]).set_axis(["value", "name"], axis=1)
    elif layout == "oha":
        rows = pd.read_csv(file, usecols=["request-duration", "status"]).set_axis(["value", "name"], axis=1)
    elif layout == "ab":
        rows = pd.read_csv(file, sep="\t", usecols=["ttime"]).set_axis(["value"], axis=1).assign(name=0)
    elif layout == "aggregate":
        rows = pd.read_csv(file, sep=" ", header=None, usecols=[2]).set_axis(["value"], axis=1).assign(name=0)
    else:
        rows = pd.read_csv(file, usecols=["endpoint", "latency_ms"]).set_axis(["name", "value"], axis=1)
    return [(name, list(values.quantile(SHARES, "nearest"))) for name, values in rows.groupby("name")["value"]]


if __name__ == "__main__":
    import json

    tool, layout, folder = sys.argv[1:]
    print(json.dumps({"DuckDB": by_duckdb, "Polars": by_polars, "pandas": by_pandas}[tool](layout, Path(folder))))
