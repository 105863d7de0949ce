package whisker.gate;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import whisker.analysis.Comparison;
import whisker.analysis.Options;
import whisker.analysis.Row;
import whisker.analysis.Study;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.NaturalOrder;
import whisker.model.Progress;
import whisker.model.Run;
import whisker.model.Series;
import whisker.model.Verdict;
import whisker.text.Names;
import whisker.text.Quantities;

/**
 * A candidate held against a policy, and against a baseline if there is one.
 *
 * @param study the candidate, after any baseline
 * @param rulings the gravest first; never empty
 */
public record Gate(Study study, Policy policy, List<Ruling> rulings, List<Diagnostic> notes) {
    /** Takes a candidate, or a baseline and a candidate. */
    public static Gate of(List<Build> builds, Policy policy, Options options, Progress progress) {
        Study study = Study.of(builds, options, progress);
        LimitRules limits = new LimitRules(builds.getLast(), policy, options, progress);
        List<Ruling> rulings = new ArrayList<>(limits.rulings());
        for (Comparison comparison : study.comparisons()) {
            ChangeRules rules = new ChangeRules(comparison, policy);
            comparison.rows().forEach(row -> rulings.add(rules.on(row)));
        }
        rulings.addAll(incomplete(study));
        untested(study, limits)
                .ifPresent(reason -> rulings.add(
                        Ruling.general(Ruling.Kind.EVIDENCE, "anything tested", Standing.CANNOT_TELL, reason)));
        return new Gate(
                study,
                policy,
                rulings.stream().sorted(comparing(Ruling::standing)).toList(),
                limits.notes());
    }

    public Standing standing() {
        return rulings.getFirst().standing();
    }

    public Build candidate() {
        return study.builds().getLast();
    }

    public long count(Standing standing) {
        return rulings.stream().filter(ruling -> ruling.standing() == standing).count();
    }

    public String headline() {
        String name = Names.printable(candidate().name());
        String all = Quantities.count(rulings.size(), "check");
        long open = count(Standing.CANNOT_TELL);
        return standing().label() + ": "
                + switch (standing()) {
                    case FAILED ->
                        name + " fails " + count(Standing.FAILED) + " of " + all
                                + (open > 0 ? ", with " + open + " more open." : ".");
                    case CANNOT_TELL -> name + " leaves " + open + " of " + all + " open.";
                    case PASSED -> name + " passes " + (rulings.size() > 1 ? "all " : "") + all + ".";
                };
    }

    private static Optional<String> untested(Study study, LimitRules limits) {
        if (study.comparisons().isEmpty()) {
            return Optional.of("There is no baseline and no limit. Name a baseline first, or give --require.")
                    .filter(_ -> limits.rulings().isEmpty());
        }
        Comparison comparison = study.comparisons().getFirst();
        return Optional.of("No series of " + comparison.candidate().name() + " could be tested against "
                        + comparison.baseline().name()
                        + ". Both need the same series, with raw samples or several runs, or else give --run-noise.")
                .filter(_ -> !hasTest(comparison.rows()));
    }

    /** Error rates can always be tested, and say nothing of the speeds beside them. */
    private static boolean hasTest(List<Row> rows) {
        boolean onlyRates = rows.stream().allMatch(row -> row.statistic().isShare());
        return rows.stream()
                .anyMatch(row -> row.change().isTested()
                        && (onlyRates || !row.statistic().isShare()));
    }

    /** The runs that were lost may have been the slow ones. A comparison has its own verdicts for series that are new or wholly failed. */
    private static List<Ruling> incomplete(Study study) {
        Build candidate = study.builds().getLast();
        Stream<Series> checked = study.comparisons().isEmpty()
                ? candidate.series().stream()
                : study.comparisons().getFirst().rows().stream()
                        .filter(row -> row.verdict() != Verdict.ADDED && row.verdict() != Verdict.FAILED)
                        .map(row -> row.pair().candidate())
                        .filter(Objects::nonNull);
        Map<String, Ruling> byRun = new TreeMap<>(NaturalOrder.TEXT);
        checked.forEach(series -> {
            Standing standing = series.runs().stream().anyMatch(Run::finished) ? Standing.CANNOT_TELL : Standing.FAILED;
            series.runs().stream()
                    .filter(run -> !run.finished())
                    .forEach(run -> byRun.merge(
                            run.label(),
                            Ruling.general(
                                    Ruling.Kind.EVIDENCE,
                                    run.label(),
                                    standing,
                                    "This run did not finish. Run it again."),
                            BinaryOperator.minBy(comparing(Ruling::standing))));
        });
        candidate.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() == Diagnostic.Severity.ERROR)
                .forEach(diagnostic -> {
                    String file = requireNonNullElse(diagnostic.file(), diagnostic.code());
                    byRun.putIfAbsent(
                            file,
                            Ruling.general(Ruling.Kind.EVIDENCE, file, Standing.CANNOT_TELL, diagnostic.message()));
                });
        return List.copyOf(byRun.values());
    }
}
