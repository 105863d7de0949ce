package whisker.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import whisker.analysis.Estimate;
import whisker.analysis.Interval;
import whisker.analysis.Later;
import whisker.model.Activity;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Invocation;
import whisker.model.Measure;
import whisker.model.Run;
import whisker.model.Series;
import whisker.model.SeriesId;
import whisker.model.SeriesSpec;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.WhiskerException;
import whisker.testing.Made;

class LimitTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p(95)<500ms                  | p(95)<500ms                | us    | 500000
            P99.9 <= 1.50 s              | p(99.9)<=1.5s              | ms    | 1500
            med<250µs                    | p(50)<250µs                | ns    | 250000
            avg<200                      | mean<200                   | ms    | 200
            avg<200                      | mean<200                   | ns    | NaN
            max<1m                       | max<1m                     | s     | 60
            errors<1%                    | errors<1%                  | ms    | 0.01
            rate<0.01                    | errors<0.01                | ms    | 0.01
            errors===0                   | errors==0                  | ms    | 0
            throughput>1000/s            | throughput>1000/s          | us    | 1000
            throughput>=600/min          | throughput>=600/min        | us    | 10
            mean<64B/op                  | mean<64B/op                | B/op  | 64
            mean<64B/op                  | mean<64B/op                | ms    | NaN
            k6:check: a<b : errors<1e-3  | k6:check: a<b: errors<0.001 | share | 0.001
            """)
    void isReadConvertedAndWrittenBack(String typed, String text, String unit, double bound) {
        Limit limit = Limit.parse(typed);
        assertThat(limit.text()).isEqualTo(text);
        assertThat(Limit.parse(text)).isEqualTo(limit);
        assertThat(Double.valueOf(limit.bound(Unit.of(unit)))).isEqualTo(Double.valueOf(bound));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "p(95)",
                "p(95)=5ms",
                "p(100)<5ms",
                "p(0)<5ms",
                "speed<5ms",
                "p95<-1ms",
                "p95<5%",
                "errors<1",
                "errors<101%",
                "errors<5ms",
                "throughput>5ms",
                "throughput>1,000/s",
                "p95<5ms p99<9ms",
                "p95<NaN"
            })
    void nonsenseIsRefused(String typed) {
        assertThatThrownBy(() -> Limit.parse(typed))
                .isInstanceOf(WhiskerException.class)
                .hasMessageContaining("is no limit");
    }

    @ParameterizedTest
    @CsvSource({
        "mean<0.3s, FAILED",
        "mean<=0.3s, PASSED",
        "mean>300000us, FAILED",
        "mean>=300ms, PASSED",
        "mean==0.3s, PASSED",
        "mean!=0.3s, FAILED",
        "mean<301ms, PASSED",
        "mean<5B/op, CANNOT_TELL"
    })
    void aValueOnTheBoundIsOnIt(String limit, Standing standing) {
        Estimate estimate = new Estimate(
                Statistic.MEAN,
                Unit.MS,
                300,
                Later.known(Interval.NONE),
                Interval.NONE,
                false,
                Interval.NONE,
                false,
                1,
                List.of());
        assertThat(Limit.parse(limit).judge(estimate)).isEqualTo(standing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            all: p95<1s           | k6  | install            | OPERATIONS | false
            all: p95<1s           | k6  | all                | OPERATIONS | true
            pgbench:all: p95<1s   | k6  | all                | OPERATIONS | false
            k6:Check*: p95<1s     | k6  | checkout           | OPERATIONS | true
            parse: mean<1s        | jmh | a.b.Bench.parse    | VALUES     | true
            mean<1s               | jmh | a.B.parse:gc.time  | VALUES     | false
            errors<1%             | jmh | a.b.Bench.parse    | VALUES     | false
            p95<1s                | k6  | iteration_duration | VALUES     | false
            iteration*: p95<1s    | k6  | iteration_duration | VALUES     | true
            p95<1s                | script | wall time       | OPERATIONS | false
            """)
    void appliesToTheSeriesThatItNames(String limit, String tool, String name, Measure measure, boolean applies) {
        assertThat(Limit.parse(limit).appliesTo(series(tool, name, measure, Map.of())))
                .isEqualTo(applies);
    }

    @Test
    void savedThresholdsGoToTheirSeries() {
        Map<String, String> saved = Map.of(
                "threshold http_req_duration p(95)<500", "passed",
                "threshold http_req_failed rate<0.01", "failed",
                "threshold http_reqs rate>100", "passed",
                "threshold http_reqs count>100", "passed",
                "declared threshold http_req_duration{name:pay now} avg < 20", "declared",
                "threshold http_req_duration{scenario:buy} p(99)<5", "failed");
        assertThat(Limit.savedIn(series("k6", "all", Measure.OPERATIONS, saved)))
                .extracting(Limit::text)
                .containsExactly("k6:all: p(95)<500ms", "k6:all: errors<0.01", "k6:all: throughput>100");
        assertThat(Limit.savedIn(series("k6", "pay now", Measure.OPERATIONS, saved)))
                .extracting(Limit::text)
                .containsExactly("k6:pay now: mean<20ms");
    }

    @Test
    void aThresholdThatTheConsoleAbbreviatesCountsOnce() {
        Map<String, String> saved = Map.of(
                "threshold {name:a} p(99)<10",
                "failed",
                "threshold http_req_duration{name:a} p(99)<10",
                "failed",
                "threshold {name:b}",
                "failed");
        assertThat(K6Threshold.in(List.of(series("k6", "all", Measure.OPERATIONS, saved))))
                .extracting(K6Threshold::text)
                .containsExactly("http_req_duration{name:a}: p(99)<10", "{name:b}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aFileMayComeFromWindows(String charset) throws IOException {
        Path file = Files.writeString(
                folder.resolve("limits"),
                "\ufeff# Budget\r\n\r\np95<5ms # the promise\r\nissue #4: errors<1%\r\n",
                Charset.forName(charset));
        assertThat(LimitsFile.read(file)).extracting(Limit::text).containsExactly("p(95)<5ms", "issue #4: errors<1%");
    }

    @Test
    void aFileWithABadLineOrNoLimitIsRefused() {
        assertThatThrownBy(() -> LimitsFile.read(Made.write(folder.resolve("a"), "p95<5ms\np95 5ms")))
                .hasMessageContaining("a:2: ");
        assertThatThrownBy(() -> LimitsFile.read(Made.write(folder.resolve("b"), "# none")))
                .hasMessageContaining("no limit");
    }

    private static Series series(String tool, String name, Measure measure, Map<String, String> details) {
        Run run = new Run(
                new Invocation("file", null, Map.of(), details, Activity.NONE),
                0,
                true,
                Unit.MS,
                new Evidence.Reported(),
                Figures.NONE);
        return new Series(
                SeriesSpec.of(new SeriesId(tool, name), measure, Unit.MS, 0), List.of(), List.of(), List.of(run));
    }
}
