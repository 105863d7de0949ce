package whisker.ingest;

import java.util.List;
import whisker.formats.ConsoleFormat;
import whisker.formats.Format;
import whisker.formats.ab.AbConsole;
import whisker.formats.ab.AbPercentiles;
import whisker.formats.ab.AbTimes;
import whisker.formats.criterion.CriterionConsole;
import whisker.formats.criterion.CriterionTree;
import whisker.formats.gatling.GatlingBinary;
import whisker.formats.gatling.GatlingConsole;
import whisker.formats.gatling.GatlingStats;
import whisker.formats.gatling.GatlingText;
import whisker.formats.go.GoText;
import whisker.formats.hdr.IntervalLog;
import whisker.formats.hdr.PercentileTable;
import whisker.formats.hey.HeyConsole;
import whisker.formats.hey.HeyCsv;
import whisker.formats.hyperfine.HyperfineConsole;
import whisker.formats.hyperfine.HyperfineCsv;
import whisker.formats.hyperfine.HyperfineJson;
import whisker.formats.jmeter.JmeterConsole;
import whisker.formats.jmeter.JmeterCsv;
import whisker.formats.jmeter.JmeterStatistics;
import whisker.formats.jmeter.JmeterXml;
import whisker.formats.jmh.JmhCsv;
import whisker.formats.jmh.JmhJson;
import whisker.formats.jmh.JmhText;
import whisker.formats.k6.K6Console;
import whisker.formats.k6.K6Csv;
import whisker.formats.k6.K6Json;
import whisker.formats.k6.K6SummaryJson;
import whisker.formats.locust.LocustConsole;
import whisker.formats.locust.LocustCsv;
import whisker.formats.locust.LocustJson;
import whisker.formats.oha.OhaConsole;
import whisker.formats.oha.OhaCsv;
import whisker.formats.oha.OhaJson;
import whisker.formats.pgbench.Pgbench;
import whisker.formats.script.ScriptCsv;
import whisker.formats.script.ScriptJson;
import whisker.formats.sysbench.Sysbench;
import whisker.formats.vegeta.VegetaConsole;
import whisker.formats.vegeta.VegetaCsv;
import whisker.formats.vegeta.VegetaGob;
import whisker.formats.vegeta.VegetaJson;
import whisker.formats.vegeta.VegetaReport;
import whisker.formats.wrk.Wrk;

/** Every format that Whisker reads. The first that recognises a file gets it, and of two copies of a run it wins. */
final class Formats {
    static final List<Format> ALL = List.of(
            new JmhJson(),
            new K6Json(),
            new Pgbench(),
            new K6Csv(),
            new K6SummaryJson(),
            new JmeterCsv(),
            new JmeterXml(),
            new JmeterStatistics(),
            new GatlingBinary(),
            new GatlingText(),
            new GatlingStats(),
            new VegetaJson(),
            new VegetaCsv(),
            new VegetaGob(),
            new VegetaReport(),
            new HeyCsv(),
            new OhaCsv(),
            new OhaJson(),
            new AbTimes(),
            new AbConsole(),
            new AbPercentiles(),
            new LocustCsv(),
            new LocustJson(),
            new CriterionTree(),
            new HyperfineJson(),
            new HyperfineCsv(),
            new JmhCsv(),
            new JmhText(),
            new K6Console(),
            new JmeterConsole(),
            new GatlingConsole(),
            new VegetaConsole(),
            new LocustConsole(),
            new OhaConsole(),
            new HeyConsole(),
            new Wrk(),
            new Sysbench(),
            new CriterionConsole(),
            new HyperfineConsole(),
            new GoText(),
            new IntervalLog(),
            new PercentileTable(),
            new ScriptCsv(),
            new ScriptJson());

    /** Those that may stand far down in a build's log. */
    static final List<Format> PRINTED = ALL.stream()
            .filter(format -> format instanceof ConsoleFormat
                    || format instanceof JmhText
                    || format instanceof GoText
                    || format instanceof Pgbench)
            .toList();

    static final List<Format> BINARY = ALL.stream()
            .filter(format -> format instanceof GatlingBinary || format instanceof VegetaGob)
            .toList();

    static final String EXPECTED =
            "Whisker reads the output of JMH, pgbench, k6, JMeter, Gatling, vegeta, hey, oha, ab, Locust, wrk, sysbench, HdrHistogram, Criterion.rs, hyperfine and Go, and CSV or JSON with a column such as latency_ms.";

    private Formats() {}
}
