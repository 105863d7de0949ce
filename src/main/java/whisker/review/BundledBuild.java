package whisker.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import whisker.model.Build;
import whisker.model.Diagnostic;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.FileReceipt;
import whisker.model.Invocation;
import whisker.model.LeftOut;
import whisker.model.RawPart;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Series;
import whisker.model.SeriesSpec;
import whisker.model.Unit;
import whisker.model.ValueCounts;

/** All of a build but its raw values, as a bundle's JSON holds it. */
record BundledBuild(
        String name,
        Map<String, String> facts,
        List<Invocation> launches,
        List<BundledSeries> series,
        List<LeftOut> leftOut,
        List<FileReceipt> files,
        List<Diagnostic> diagnostics,
        Map<String, String> texts) {
    record BundledSeries(SeriesSpec spec, List<String> traits, List<String> variant, List<BundledRun> runs) {}

    /**
     * One run.
     *
     * @param launch its place in the build's launches, from 0
     * @param parts the numbers that its raw values have in the table of samples
     * @param periods how many a histogram has, since an empty one has no row
     */
    record BundledRun(
            int launch,
            int fork,
            boolean finished,
            String unit,
            Evidence.Kind evidence,
            List<Integer> parts,
            int periods,
            List<Evidence.Interval> intervals,
            Map<String, Double> reported) {}

    static BundledBuild of(Build build) {
        Map<Long, Integer> streams = new HashMap<>();
        IdentityHashMap<Run, Integer> whole = new IdentityHashMap<>();
        for (RawPart part : RawPart.of(build)) {
            if (part.evidence() instanceof Evidence.Samples(List<SampleStream> one)) {
                streams.put(one.getFirst().id(), part.number());
            } else {
                whole.put(part.holders().getFirst().run(), part.number());
            }
        }
        List<Invocation> launches = new ArrayList<>();
        IdentityHashMap<Invocation, Integer> places = new IdentityHashMap<>();
        build.forEachLaunch((_, launch) -> {
            places.put(launch, launches.size());
            launches.add(launch);
        });
        Function<Run, BundledRun> bundled = run -> new BundledRun(
                requireNonNull(places.get(run.invocation())),
                run.fork(),
                run.finished(),
                run.unit().symbol(),
                run.evidence().kind(),
                run.evidence() instanceof Evidence.Samples(List<SampleStream> all)
                        ? all.stream()
                                .map(stream -> requireNonNull(streams.get(stream.id())))
                                .toList()
                        : whole.containsKey(run) ? List.of(whole.get(run)) : List.<Integer>of(),
                run.evidence() instanceof Evidence.Histogram(List<ValueCounts> periods) ? periods.size() : 0,
                run.evidence() instanceof Evidence.Intervals(List<Evidence.Interval> intervals) ? intervals : List.of(),
                run.reported().byKey());
        return new BundledBuild(
                build.name(),
                build.info().facts(),
                launches,
                build.series().stream()
                        .map(own -> new BundledSeries(
                                own.spec(),
                                own.traits(),
                                own.variant(),
                                own.runs().stream().map(bundled).toList()))
                        .toList(),
                build.leftOut(),
                build.files(),
                build.diagnostics(),
                build.texts());
    }

    Stream<BundledRun> runs() {
        return series.stream().flatMap(own -> own.runs.stream());
    }

    List<Series> series(BundledValues values) {
        Function<BundledRun, Run> restored = run -> new Run(
                launches.get(run.launch),
                run.fork,
                run.finished,
                Unit.of(run.unit),
                values.evidenceOf(run),
                new Figures(run.reported));
        return series.stream()
                .map(own -> new Series(
                        own.spec,
                        own.traits,
                        own.variant,
                        own.runs.stream().map(restored).toList()))
                .toList();
    }
}
