package whisker.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import whisker.analysis.Row;
import whisker.analysis.Study;
import whisker.model.Diagnostic;
import whisker.model.Progress;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.text.Quantities;

/**
 * The outcome of every method check for a study.
 *
 * @param findings what matters most comes first
 */
public record Audit(Study study, List<Result> results, List<Finding> findings) {
    /** By how much a fault matters. */
    private static final List<Check> CHECKS = List.of(
            Completion.DID_NOT_FINISH,
            Completion.ERRORS_ROSE,
            Identity.BINARY,
            Saturation.SATURATED,
            Setup.DIFFERENT,
            Controls.MOVED,
            Completion.RUNS_LEFT_OUT,
            Omission.COORDINATED,
            Course.WARM_UP,
            Course.DRIFT,
            Machine.BUSY,
            Saturation.SCALE_BELOW_CLIENTS,
            Order.NOT_INTERLEAVED,
            Order.DIFFERENT_ROUNDS,
            Amount.SINGLE_RUN,
            Amount.SHORT_RUN,
            Saturation.LITTLES_LAW,
            Inference.SAMPLED_LOG,
            Inference.DERIVED_FIGURE,
            Spread.SEVERAL_MODES,
            Amount.THIN_TAIL,
            Spread.WIDE,
            Setup.UNDOCUMENTED);

    /** How a check ended. */
    public enum Outcome {
        WARNS,
        CANNOT_TELL,
        PASSES,
        DOES_NOT_APPLY;

        public String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** A check's outcome, and for one that cannot tell, what it lacks. */
    public record Result(Check check, Outcome outcome, String lacks) {}

    /** The interval is the seconds between a closed loop's requests, or NaN to estimate it. */
    public static Audit of(Study study, double interval, Progress progress) {
        Evidences seen = Evidences.of(study, interval, progress);
        List<Inquiry> inquiries = CHECKS.stream()
                .map(check -> {
                    progress.advance(0);
                    Inquiry inquiry = new Inquiry(check, seen);
                    check.examine().accept(inquiry);
                    return inquiry;
                })
                .toList();
        return new Audit(
                study,
                inquiries.stream().map(Inquiry::result).toList(),
                inquiries.stream()
                        .flatMap(inquiry -> inquiry.findings().stream())
                        .toList());
    }

    public String headline() {
        long warned = results.stream()
                .filter(result -> result.outcome == Outcome.WARNS)
                .count();
        long passed = results.stream()
                .filter(result -> result.outcome == Outcome.PASSES)
                .count();
        long unknown = results.stream()
                .filter(result -> result.outcome == Outcome.CANNOT_TELL)
                .count();
        return (warned == 0 ? "No check warns" : Quantities.count(warned, "check") + (warned == 1 ? " warns" : " warn"))
                + ", " + passed + (passed == 1 ? " passes" : " pass")
                + (unknown == 0 ? "." : ", and " + unknown + " cannot tell.");
    }

    /** All the checks that cannot tell, in one sentence; or nothing. */
    public String unknowns() {
        return listed("Cannot tell: ", Outcome.CANNOT_TELL, result -> result.check.code() + " (" + result.lacks + ")");
    }

    public String passes() {
        return listed("Passed: ", Outcome.PASSES, result -> result.check.code());
    }

    public List<Diagnostic> diagnostics() {
        return Stream.concat(
                        findings.stream()
                                .map(finding ->
                                        Diagnostic.warning(finding.check().code(), finding.text())),
                        Stream.of(unknowns())
                                .filter(line -> !line.isEmpty())
                                .map(line -> Diagnostic.info("cannot-tell", line)))
                .toList();
    }

    /** Looks up the findings that touch a row. */
    public Function<Row, List<Finding>> marks() {
        IdentityHashMap<Series, List<Map.Entry<Finding, Set<Statistic>>>> bySeries = new IdentityHashMap<>();
        findings.forEach(finding -> finding.places()
                .forEach(place -> bySeries.computeIfAbsent(place.series(), _ -> new ArrayList<>())
                        .add(Map.entry(finding, place.statistics()))));
        return row -> {
            Set<Finding> touching = Collections.newSetFromMap(new IdentityHashMap<>());
            Stream.of(row.pair().baseline(), row.pair().candidate())
                    .flatMap(series -> bySeries.getOrDefault(series, List.of()).stream())
                    .filter(mark -> mark.getValue().isEmpty() || mark.getValue().contains(row.statistic()))
                    .forEach(mark -> touching.add(mark.getKey()));
            return findings.stream().filter(touching::contains).toList();
        };
    }

    private String listed(String start, Outcome outcome, Function<Result, String> name) {
        List<String> names = results.stream()
                .filter(result -> result.outcome == outcome)
                .map(name)
                .toList();
        return names.isEmpty() ? "" : start + String.join(", ", names) + ".";
    }
}
