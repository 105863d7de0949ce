package whisker.ingest;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import whisker.model.Digest;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.Run;
import whisker.model.SampleStream;
import whisker.model.SeriesSpec;
import whisker.model.Statistic;
import whisker.model.Unit;
import whisker.model.ValueCounts;

/**
 * The figures by which one series of one file can be known again in another.
 *
 * @param total successes and failures together, or NaN
 * @param mean of the successes in the first run's unit, or NaN
 */
record Witness(List<ReadRun> runs, double total, double mean) {
    /** Tools print at least five digits, or state their resolution. */
    private static final double PRINTED_PRECISION = 1e-4;

    private static final double ROUGH_PRECISION = 0.01;

    static Witness of(List<ReadRun> runs) {
        Sums sums = new Sums();
        runs.forEach(run -> sums.add(run.run()));
        double exact = runs.size() == 1 ? runs.getFirst().run().reported().get(Figures.EXACT_MEAN) : Double.NaN;
        return new Witness(runs, sums.count + sums.failed, Double.isNaN(exact) ? sums.sum / sums.weight : exact);
    }

    ReadRun first() {
        return runs.getFirst();
    }

    /** A table that shortens names still has the alias. */
    List<Object> key() {
        SeriesSpec spec = first().spec();
        return List.of(
                requireNonNullElse(spec.alias(), spec.id().name()), spec.id().parameters());
    }

    boolean isEmpty() {
        return total == 0;
    }

    /** Whether a poorer record of a series shows this one's mean or its tool's headline, as far as it was rounded. */
    boolean isPrintedAs(Witness poorer) {
        double factor = poorer.factorTo(this);
        double printed = poorer.mean * factor;
        double tolerance = Math.max(poorer.first().spec().resolution() * factor, Math.abs(printed) * PRINTED_PRECISION);
        if (poorer.total == total
                && first().kind().compareTo(Evidence.Kind.HISTOGRAM) <= 0
                && poorer.first().kind() != Evidence.Kind.SAMPLES) {
            // An equal count of operations says much, and a percentile table may be scaled by any power of ten.
            boolean scaled = poorer.first().kind() == Evidence.Kind.HISTOGRAM
                    && poorer.first().run().unit().equals(first().run().unit());
            printed *= scaled ? Math.pow(10, Math.rint(Math.log10(mean / printed))) : 1;
            tolerance = Math.max(tolerance, printed * ROUGH_PRECISION);
        }
        double headline = first().run().reported().get(Statistic.MEAN);
        return Math.abs(mean - printed) <= tolerance
                || Math.abs(headline - printed) <= tolerance
                || (Double.isNaN(poorer.mean) && !isEmpty() && poorer.total == total);
    }

    /** NaN where the units do not convert. An unknown unit is taken to be the other's. */
    double factorTo(Witness other) {
        Unit from = first().run().unit();
        Unit to = other.first().run().unit();
        return from.convertsTo(to) ? from.factorTo(to) : from.equals(Unit.UNKNOWN) ? 1 : Double.NaN;
    }

    private static final class Sums {
        double count;
        double failed;
        double weight;
        double sum;

        void add(Run run) {
            switch (run.evidence()) {
                case Evidence.Samples(List<SampleStream> streams) ->
                    streams.forEach(stream -> stream.forEachDigest(this::add));
                case Evidence.Histogram(List<ValueCounts> periods) -> periods.forEach(this::add);
                case Evidence.Iterations(double[] values) -> add(ValueCounts.once(values));
                case Evidence.Intervals _ -> count = Double.NaN;
                case Evidence.Reported _ -> add(run.reported());
            }
        }

        private void add(Digest digest) {
            add(digest.values());
            for (int i = 0; i < digest.cells().length; i++) {
                failed += Digest.bucket(digest.cells()[i]) == Digest.FAILED ? (double) digest.cellCounts()[i] : 0;
            }
        }

        private void add(ValueCounts values) {
            for (int i = 0; i < values.size(); i++) {
                count += (double) values.counts()[i];
                weight += (double) values.counts()[i];
                sum += values.values()[i] * (double) values.counts()[i];
            }
        }

        private void add(Figures figures) {
            count += figures.get(Figures.COUNT);
            failed += figures.get(Figures.FAILED) > 0 ? figures.get(Figures.FAILED) : 0;
            weight++;
            sum += figures.get(Statistic.MEAN);
        }
    }
}
