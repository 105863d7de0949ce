"""Large synthetic inputs in the tools' layouts, for timing only. Each function fills one folder."""

import gzip
import json
import random
import shutil
import subprocess
from pathlib import Path

EPOCH = 1_790_000_000
# Microseconds: log-normal around 1 ms, and one in a hundred up to forty times slower.
LATENCY = """(1 + 1000 * exp(0.45 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()))
             * CASE WHEN random() < 0.01 THEN 1 + 40 * random() ELSE 1 END)::BIGINT"""
K6_PARTS = ["blocked", "connecting", "tls_handshaking", "sending", "waiting", "receiving", "failed"]


def lines(file: Path, count: int, line: str, gap_us: int, header: str = "", names: int = 8) -> None:
    """Writes a SQL expression for each of so many operations, of their number n, end t, latency us and name's number r."""
    import duckdb

    seed = random.Random(str(file.parts[-3:])).random()
    database = duckdb.connect()
    database.sql(f"SET threads = 1; SET enable_progress_bar = false; SELECT setseed({seed})")
    database.sql(f"""COPY (SELECT {line} AS "{header or 'line'}" FROM (
        SELECT range AS n, {EPOCH}000000 + range * {gap_us} + floor({gap_us} * random())::BIGINT AS t, {LATENCY} AS us,
               floor({names} * random())::INT AS r, random() < 0.002 AS bad FROM range({count})))
        TO '{file}' (FORMAT csv, HEADER {bool(header)}, QUOTE '', ESCAPE '', DELIMITER '\x01')""")


def pgbench(folder: Path, count: int = 50_000_000, files: int = 4) -> None:
    for thread in range(files):
        line = f"concat_ws(' ', {5 * thread} + n % 5, 1 + n // 5, us, (r = 0)::INT, t // 1000000, t % 1000000)"
        lines(folder / f"pgbench_log.77{f'.{thread}' if thread else ''}", count // files, line, 200)


def pgbench_one_file(folder: Path) -> None:
    pgbench(folder, 20_000_000, 1)


def pgbench_gzip(folder: Path) -> None:
    pgbench(folder, 10_000_000, 1)
    for log in list(folder.iterdir()):
        with log.open("rb") as plain, gzip.open(f"{log}.gz", "wb", 1) as packed:
            shutil.copyfileobj(plain, packed)
        log.unlink()


def pgbench_repeated(folder: Path, original: Path, times: int) -> None:
    """The same lines again and again, as frames of zstd."""
    for log in original.iterdir():
        frame = subprocess.run(["zstd", "-1", "-c", log], check=True, capture_output=True).stdout
        with (folder / f"{log.name}.zst").open("wb") as packed:
            packed.writelines([frame] * times)


def k6(folder: Path, count: int = 2_000_000, names: int = 8) -> None:
    def point(metric: str, value: str) -> str:
        return f"""printf('{{"metric":"{metric}","type":"Point","data":{{"time":"%sZ","value":%s,"tags":{{"expected_response":"true",\
"group":"","method":"GET","name":"http://shop.example/api/page%d","proto":"HTTP/1.1","scenario":"default","status":"200",\
"url":"http://shop.example/api/page%d"}}}}}}', strftime(make_timestamp(t), '%Y-%m-%dT%H:%M:%S.%f208'), {value}, r, r)"""

    points = [point("http_reqs", "'1'"), point("http_req_duration", "printf('%.6f', us / 100 + n % 9973 / 1e6)")]
    points += [point(f"http_req_{part}", "'0'") for part in K6_PARTS]
    lines(folder / "k6.json", count, f"concat_ws(chr(10), {', '.join(points)})", 1000, names=names)


def jmeter(folder: Path, count: int = 30_000_000, message: str = "CASE WHEN bad THEN '\"wanted 200, got 500\"' END", names: int = 8) -> None:
    header = "timeStamp,elapsed,label,responseCode,responseMessage,threadName,dataType,success,failureMessage,bytes,sentBytes,grpThreads,allThreads,URL,Latency,IdleTime,Connect"
    line = f"""concat(t // 1000, ',', us // 20, ',page', r, if(bad, ',500,Server Error', ',200,OK'), ',Shoppers 1-', 1 + n % 50,
        ',text,', NOT bad, ',', {message}, ',', 300 + us % 900, ',130,50,50,http://shop.example/api/page', r, ',', us // 20, ',0,0')"""
    lines(folder / "results.jtl", count, line, 1000, header, names)


def jmeter_many_names(folder: Path) -> None:
    jmeter(folder, 10_000_000, names=300)


def jmeter_long_quotes(folder: Path) -> None:
    jmeter(folder, 500_000, """'"' || repeat('the body, as ""sent"", was ' || chr(10), 40) || '"'""")


def k6_csv(folder: Path) -> None:
    header = "metric_name,timestamp,metric_value,check,error,error_code,expected_response,group,method,name,proto,scenario,service,status,subproto,tls_version,url,extra_tags,metadata"
    rows = [
        f"printf('http_{metric},%d,%.6f,,,,true,,GET,page%d,HTTP/1.1,default,,200,,,http://shop.example/page%d,,', t // 1000000, us / 100, r, r)"
        for metric in ["reqs", "req_duration", *(f"req_{part}" for part in K6_PARTS)]
    ]
    lines(folder / "k6.csv", 500_000, f"concat_ws(chr(10), {', '.join(rows)})", 1000, header)


def vegeta_csv(folder: Path) -> None:
    line = "concat(t, '123,200,', us * 1000 + n % 997, ',0,512,,,,', n, ',GET,http://shop.example/page', r, ',')"
    lines(folder / "results.csv", 3_000_000, line, 1000)


def vegeta_json(folder: Path) -> None:
    line = """printf('{"attack":"","seq":%d,"code":200,"timestamp":"%sZ","latency":%d,"bytes_out":0,"bytes_in":512,"error":"","body":null,\
"method":"GET","url":"http://shop.example/page%d","headers":null}', n, strftime(make_timestamp(t), '%Y-%m-%dT%H:%M:%S.%f'), us * 1000 + n % 997, r)"""
    lines(folder / "results.json", 1_000_000, line, 1000)


def hey_csv(folder: Path) -> None:
    header = "response-time,DNS+dialup,DNS,Request-write,Response-delay,Response-read,status-code,offset"
    line = f"printf('%.4f,0.0000,0.0000,0.0000,%.4f,0.0001,200,%.4f', us / 1e5, us / 1e5, t / 1e6 - {EPOCH})"
    lines(folder / "hey.csv", 3_000_000, line, 1000, header)


def script_csv(folder: Path) -> None:
    line = "printf('%s,page%d,%.3f,200', strftime(make_timestamp(t), '%Y-%m-%dT%H:%M:%S.%gZ'), r, us / 100)"
    lines(folder / "latency.csv", 3_000_000, line, 1000, "timestamp,endpoint,latency_ms,status")


def oha_csv(folder: Path) -> None:
    header = "request-start,DNS,DNS+dialup,Response-delay,request-duration,bytes,status"
    seconds = "(us + n % 997 / 1000) / 1e6"
    lines(folder / "oha.csv", 3_000_000, f"printf('%.9f,0,0,%.9f,%.9f,120,200', t / 1e6 - {EPOCH}, {seconds}, {seconds})", 1000, header)


def ab_times(folder: Path) -> None:
    line = "concat_ws(chr(9), strftime(make_timestamp(t), '%a %b %d %H:%M:%S %Y'), t // 1000000, 0, us // 50, us // 50, us // 50)"
    lines(folder / "ab.tsv", 3_000_000, line, 1000, "starttime\tseconds\tctime\tdtime\tttime\twait")


def pgbench_aggregate(folder: Path) -> None:
    line = "concat_ws(' ', t // 1000000, 1000, 1000 * us, 2000 * us * us, us // 4, 9 * us, '0 0 0 0 0 0 0 0 0')"
    lines(folder / "pgbench_log.77", 86_400, line, 1_000_000)


def histogram_log(folder: Path) -> None:
    """A recorded log's intervals again and again."""
    recorded = Path(__file__).parent.parent / "src/test/resources/fixtures/recorded/hdr-hlog-tagged/latency.hlog"
    histograms = [line.rsplit(",", 2)[1:] for line in recorded.read_text().splitlines() if ",HIST" in line]
    intervals = (f"{second}.000,1.000,{','.join(histograms[second % len(histograms)])}\n" for second in range(86_400))
    (folder / "latency.hlog").write_text("#[Histogram log format version 1.3]\n" + "".join(intervals))


def jmh_file(file: Path, numbers: range, slower: float) -> None:
    draw = random.Random(str(file.parts[-3:]))

    def benchmark(number: int) -> dict:
        level = (10 + number) * (slower if number % 10 == 0 else 1)
        forks = [[own * draw.lognormvariate(0, 0.02) for _ in range(10)] for own in (level * draw.lognormvariate(0, 0.02) for _ in range(3))]
        metric = {"score": level, "scoreUnit": "ns/op", "rawData": forks}
        return {"jmhVersion": "1.37", "benchmark": f"shop.Suite{number // 20}.case{number}", "mode": "avgt", "forks": 3, "primaryMetric": metric}

    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps([benchmark(number) for number in numbers], indent=4))


def jmh_pair(folder: Path, benchmarks: int, files: int = 1) -> None:
    each = benchmarks // files
    for build, slower in (("before", 1), ("after", 1.2)):
        for file in range(files):
            jmh_file(folder / build / f"case{file * each}.json", range(file * each, (file + 1) * each), slower)


def named_requests(folder: Path, count: int = 300_000) -> None:
    for build in ("before", "after"):
        (folder / build).mkdir()
        jmeter(folder / build, count, names=10_000)


def releases(folder: Path) -> None:
    for release in range(1000):
        jmh_file(folder / f"v1.{release}" / "jmh.json", range(20), 1.2 if release >= 700 else 1)
