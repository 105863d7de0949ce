package whisker.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import whisker.model.Digest;
import whisker.model.Figures;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.Span;
import whisker.model.Unit;
import whisker.model.ValueCounts;
import whisker.stats.ExactSum;

/** Loads a run of raw samples from its index, merging the index's fine slices of time into ten. */
final class SampledRun {
    private final Run run;
    private final List<SampleStream> streams;
    private final Unit unit;
    private final double factor;
    private final int cacheEntries;
    private @Nullable List<Digest> cached;
    private boolean tooLarge;

    SampledRun(Run run, List<SampleStream> streams, Unit unit, int cacheEntries) {
        this.run = run;
        this.streams = streams;
        this.unit = unit;
        this.cacheEntries = cacheEntries;
        factor = run.unit().factorTo(unit);
    }

    RunData load(Wanted percentiles) {
        ExactValues values = new ExactValues(visitor -> forEachDigest(digest -> {
            ValueCounts page = digest.values().times(factor);
            visitor.accept(page.values(), page.counts());
        }));
        Span clock = run.invocation().span();
        Tenths tenths =
                new Tenths(clock == null ? extent(streams) : clock, new SliceHistograms(RunData.SLICES, values, unit));
        forEachDigest(tenths::add);

        double logged = run.reported().get(Figures.LOGGED_SHARE);
        List<Totals> slices = tenths.totals(clock != null, logged > 0 ? logged : 1);
        Totals all = Totals.of(slices);
        double dropped = run.reported().get(Figures.DROPPED);
        Totals totals = new Totals(
                all.count(),
                values.sum(),
                all.failed(),
                all.skipped() + (dropped > 0 ? dropped : 0),
                all.timed(),
                all.seconds());
        return new RunData(run, totals, values.order(percentiles), slices, values, tenths.histograms.finish());
    }

    private void forEachDigest(Consumer<Digest> visitor) {
        if (cached != null) {
            cached.forEach(visitor);
            return;
        }
        List<Digest> kept = new ArrayList<>();
        long[] entries = {0};
        streams.forEach(stream -> stream.forEachDigest(digest -> {
            entries[0] += digest.values().size() + digest.cells().length;
            tooLarge |= entries[0] > cacheEntries;
            if (tooLarge) {
                kept.clear();
            } else {
                kept.add(digest);
            }
            visitor.accept(digest);
        }));
        cached = tooLarge ? null : kept;
    }

    /** Without a clock, the samples' times are only their order. Each stream reaches to the ends of its index's slices. */
    static Span extent(List<SampleStream> streams) {
        return streams.stream()
                .flatMap(stream -> stream.span().stream())
                .map(span -> {
                    int shift = Digest.shiftFor(span.start(), span.end());
                    return new Span(span.start() >> shift << shift, ((span.end() >> shift) + 1) << shift);
                })
                .reduce(Span::union)
                .orElse(new Span(0, 0));
    }

    private final class Tenths {
        final Span span;
        final int shift;
        final SliceHistograms histograms;
        final long[] counts = new long[RunData.SLICES];
        final ExactSum[] sums =
                Stream.generate(ExactSum::new).limit(RunData.SLICES).toArray(ExactSum[]::new);
        final long[] failed = new long[RunData.SLICES];
        final long[] skipped = new long[RunData.SLICES];

        Tenths(Span span, SliceHistograms histograms) {
            this.span = span;
            this.histograms = histograms;
            shift = Digest.shiftFor(span.start(), span.end());
        }

        void add(Digest digest) {
            for (int i = 0; i < digest.cells().length; i++) {
                int tenth = tenthOf(Digest.slice(digest.cells()[i]) << digest.shift() >> shift);
                int bucket = Digest.bucket(digest.cells()[i]);
                long count = digest.cellCounts()[i];
                switch (bucket) {
                    case Digest.FAILED -> failed[tenth] += count;
                    case Digest.SKIPPED -> skipped[tenth] += count;
                    default -> {
                        double value = digest.valueOf(bucket) * factor;
                        histograms.record(tenth, value, count);
                        counts[tenth] += count;
                        sums[tenth].add(value, (double) count);
                    }
                }
            }
        }

        /** A fine slice goes whole to the tenth that holds its middle, and takes its length with it. */
        List<Totals> totals(boolean hasClock, double loggedShare) {
            long[] micros = new long[RunData.SLICES];
            for (long fine = span.start() >> shift; hasClock && fine <= span.end() >> shift; fine++) {
                micros[tenthOf(fine)] +=
                        Math.min(span.end(), (fine + 1) << shift) - Math.max(span.start(), fine << shift);
            }
            return IntStream.range(0, RunData.SLICES)
                    .mapToObj(i -> new Totals(
                            (double) counts[i],
                            sums[i].value(),
                            (double) failed[i],
                            (double) skipped[i],
                            (double) counts[i] / loggedShare,
                            (double) micros[i] / 1e6))
                    .toList();
        }

        private int tenthOf(long fine) {
            long middle = (fine << shift) + (1L << (shift - 1)) - span.start();
            return Math.clamp(middle * RunData.SLICES / Math.max(1, span.end() - span.start()), 0, RunData.SLICES - 1);
        }
    }
}
