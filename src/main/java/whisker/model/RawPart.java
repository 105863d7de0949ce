package whisker.model;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Raw values that belong together and stand once in an export: a stream of samples, or one run's histogram or iterations.
 *
 * @param number counts a build's parts from 1
 * @param holders the runs that it is a part of, the narrowest series first
 */
public record RawPart(int number, Evidence evidence, List<Holder> holders) {
    /** A run of a series, with its place among that series' runs, from 1. */
    public record Holder(Series series, Run run, int place) {}

    /** Takes a part's values one by one. */
    public interface Visitor {
        /** One sample of a batch. */
        void sample(SampleBatch batch, int index);

        /** A histogram's value in one of its periods, or an iteration. Both are numbered from 1. */
        void counted(int period, double value, long count);
    }

    /** Of the runs that {@link Series#runs()} gives. */
    public static List<RawPart> of(Build build) {
        Map<Object, RawPart> parts = new LinkedHashMap<>();
        for (Series series : build.series()) {
            int place = 0;
            for (Run run : series.runs()) {
                Holder holder = new Holder(series, run, ++place);
                BiConsumer<Object, Evidence> add = (key, evidence) -> parts.computeIfAbsent(
                                key, _ -> new RawPart(parts.size() + 1, evidence, new ArrayList<>()))
                        .holders
                        .add(holder);
                switch (run.evidence()) {
                    case Evidence.Samples(List<SampleStream> streams) ->
                        streams.forEach(stream -> add.accept(stream.id(), new Evidence.Samples(List.of(stream))));
                    case Evidence.Histogram _, Evidence.Iterations _ -> add.accept(new Object(), run.evidence());
                    case Evidence.Intervals _, Evidence.Reported _ -> {}
                }
            }
        }
        parts.values()
                .forEach(part -> part.holders.sort(
                        comparing(holder -> holder.series.id().name().equals(SeriesId.ALL))));
        return List.copyOf(parts.values());
    }

    public static void visit(Evidence evidence, Visitor visitor, Progress progress) {
        switch (evidence) {
            case Evidence.Samples(List<SampleStream> streams) ->
                streams.forEach(stream -> stream.forEachBatch(batch -> {
                    progress.advance(0);
                    for (int i = 0; i < batch.size(); i++) {
                        visitor.sample(batch, i);
                    }
                }));
            case Evidence.Histogram(List<ValueCounts> periods) -> {
                for (int period = 0; period < periods.size(); period++) {
                    ValueCounts counts = periods.get(period);
                    for (int i = 0; i < counts.size(); i++) {
                        visitor.counted(period + 1, counts.values()[i], counts.counts()[i]);
                    }
                }
            }
            case Evidence.Iterations(double[] values) -> {
                for (int i = 0; i < values.length; i++) {
                    visitor.counted(i + 1, values[i], 1);
                }
            }
            case Evidence.Intervals _, Evidence.Reported _ -> {}
        }
    }
}
