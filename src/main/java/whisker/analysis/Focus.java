package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import whisker.model.Build;
import whisker.model.Run;
import whisker.model.Series;
import whisker.model.Statistic;
import whisker.model.Unit;

/**
 * One statistic of one series across the builds of a study: what a chart is about.
 *
 * @param row the worst of its comparisons, if it was compared
 */
public record Focus(
        Study study,
        List<Side> sides,
        Statistic statistic,
        Unit unit,
        @Nullable Row row,
        List<Bound> bounds) {
    /**
     * The series in one build.
     *
     * @param place the build's place in the study
     */
    public record Side(
            int place, Build build, Series series, @Nullable Estimate estimate) {
        /** The runs that count, from start to end whatever the window of time. */
        public Series uncut() {
            return series.counting(series.stored().stream()
                    .filter(run -> build.reasonLeftOut(series, run).isEmpty())
                    .toList());
        }
    }

    /** A run that does not count, with the value that it would have had. */
    public record Absent(RunValue run, String reason) {}

    public static Focus of(Study study, RowSet rows) {
        Row worst = rows.worst();
        List<Side> sides = new ArrayList<>();
        if (worst.pair().baseline() != null) {
            sides.add(new Side(0, study.baseline(), worst.pair().baseline(), rows.baseline()));
        }
        rows.byBuild().forEach((place, row) -> {
            if (row.pair().candidate() != null) {
                sides.add(new Side(place, study.builds().get(place), row.pair().candidate(), row.candidate()));
            }
        });
        return new Focus(study, sides, worst.statistic(), worst.pair().unit(), worst, List.of());
    }

    /** A series of the study's first build, by the statistic that says most about it. */
    public static Focus of(Study study, SeriesSummary summary) {
        return of(study, summary, Estimates.headline(summary));
    }

    public static Focus of(Study study, SeriesSummary summary, Statistic statistic) {
        Side side = new Side(
                0, study.baseline(), summary.series(), summary.statistics().get(statistic));
        return new Focus(study, List.of(side), statistic, summary.unit(), null, List.of());
    }

    public Focus with(List<Bound> limits) {
        return new Focus(study, sides, statistic, unit, row, limits);
    }

    public Series series() {
        return row == null ? sides.getFirst().series : row.pair().named();
    }

    public Options options() {
        return study.options();
    }

    /** Of the longest whole run, in seconds; 0 unless all the runs have a clock. */
    public double runLength() {
        List<Run> runs =
                sides.stream().flatMap(side -> side.uncut().runs().stream()).toList();
        return !runs.stream().allMatch(Scoping::hasClock)
                ? 0
                : runs.stream()
                        .mapToDouble(
                                run -> requireNonNull(run.invocation().span()).seconds())
                        .max()
                        .orElse(0);
    }

    public Optional<Comparison> comparison() {
        return study.comparisons().stream()
                .filter(comparison -> comparison.rows().contains(row))
                .findFirst();
    }

    public List<Absent> absent(Side side) {
        List<Absent> absent = new ArrayList<>();
        for (Run run : side.series.stored()) {
            side.build.reasonLeftOut(side.series, run).ifPresent(reason -> {
                double value =
                        new SeriesData(side.series.counting(List.of(run)), unit, Wanted.of(options())).value(statistic);
                absent.add(new Absent(new RunValue(run, value, new double[0]), reason));
            });
        }
        return absent;
    }
}
