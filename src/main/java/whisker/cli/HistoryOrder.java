package whisker.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whisker.analysis.History;
import whisker.analysis.Options;
import whisker.analysis.Track;
import whisker.model.BuildInfo;
import whisker.model.Progress;
import whisker.model.Shelf;

/** How a history lines its builds up, and the reading of one. */
final class HistoryOrder {
    @Option(
            names = "--by",
            paramLabel = "ORDER",
            order = 2,
            description = "Order a history by date (default) or version.")
    private History.Order order = History.Order.DATE;

    /** Of the series that were asked for, or of all. */
    History read(Shelf shelf, @Nullable String series, Options options, Progress progress) {
        List<BuildInfo> stored = shelf.builds();
        History history =
                History.of(shelf, own -> series == null || SeriesFilter.holds(own, series), order, options, progress);
        if (series == null || stored.isEmpty()) {
            return history;
        }
        if (history.tracks().isEmpty()) {
            throw SeriesFilter.noMatch(series, shelf.load().apply(stored.getLast()).series().stream());
        }
        return history.with(SeriesFilter.matching(history.tracks(), Track::series, series));
    }
}
