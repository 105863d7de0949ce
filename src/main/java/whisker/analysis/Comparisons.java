package whisker.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import whisker.model.Better;
import whisker.model.Build;
import whisker.model.Parallel;
import whisker.model.Progress;
import whisker.stats.NoisePrior;
import whisker.stats.Scatter;
import whisker.stats.SuiteNoise;

/** Compares two builds. */
final class Comparisons {
    private Comparisons() {}

    static Comparison of(Build baseline, Build candidate, Options options, Progress progress) {
        List<SeriesPair> pairs = Matching.pairs(baseline.series(), candidate.series());
        progress.begin("Comparing " + baseline.name() + " with " + candidate.name(), pairs.size());
        List<List<Draft>> drafts = Parallel.map(pairs, pair -> {
            progress.advance(1);
            return Draft.of(pair, options);
        });
        List<Draft> informed =
                learnFromSuites(drafts.stream().flatMap(List::stream).toList());
        IdentityHashMap<SeriesPair, Integer> places = new IdentityHashMap<>();
        pairs.forEach(pair -> places.put(pair, places.size()));
        List<Row> rows = Verdicts.give(
                        Parallel.map(
                                informed,
                                draft -> draft.remembering(
                                                requireNonNull(
                                                        places.get(draft.row().pair())),
                                                options)
                                        .tested(options)),
                        baseline,
                        options)
                .stream()
                .sorted(Row.WORST_FIRST)
                .toList();
        return new Comparison(baseline, candidate, options, rows, ComparisonNotes.of(baseline, candidate, pairs, rows));
    }

    /** A suite is the rows of one tool and one statistic, so that no two of them are the same samples again. */
    private static List<Draft> learnFromSuites(List<Draft> drafts) {
        Map<List<Object>, Optional<SuiteNoise>> lessons = new HashMap<>();
        drafts.stream()
                .filter(Comparisons::canLearn)
                .collect(groupingBy(Comparisons::suite))
                .forEach((suite, members) -> lessons.put(suite, learn(members)));
        return drafts.stream()
                .map(draft -> !canLearn(draft)
                        ? draft
                        : requireNonNull(lessons.get(suite(draft)))
                                .map(lesson -> draft.with(
                                        new Noise(lesson.prior(), NoiseSource.SUITE, lesson.commonVariance())))
                                .orElse(draft))
                .toList();
    }

    /** The requests of one load run rise and fall together, so their agreement proves nothing. */
    private static boolean canLearn(Draft draft) {
        Contrast contrast = draft.contrast();
        return contrast != null
                && draft.noise().source() == NoiseSource.TYPICAL
                && !draft.row().statistic().isShare()
                && draft.row().better() != Better.NEITHER
                && contrast.showsNoise()
                && !Double.isNaN(contrast.logChange())
                && draft.noise().prior().equals(NoisePrior.ITERATIONS);
    }

    private static List<Object> suite(Draft draft) {
        boolean repeated = requireNonNull(draft.contrast()).scatter().degrees() > 0;
        return List.of(draft.row().pair().tool(), draft.row().statistic(), repeated);
    }

    private static Optional<SuiteNoise> learn(List<Draft> suite) {
        List<Contrast> contrasts =
                suite.stream().map(draft -> requireNonNull(draft.contrast())).toList();
        List<Scatter> scatters = contrasts.stream().map(Contrast::scatter).toList();
        NoisePrior general = suite.getFirst().noise().prior();
        if (scatters.getFirst().degrees() > 0) {
            return SuiteNoise.fromRepeats(general, scatters);
        }
        double[] slowdowns = IntStream.range(0, suite.size())
                .mapToDouble(
                        i -> contrasts.get(i).logChange() * (suite.get(i).row().better() == Better.LOWER ? 1 : -1))
                .toArray();
        return SuiteNoise.fromChanges(general, scatters, slowdowns);
    }
}
