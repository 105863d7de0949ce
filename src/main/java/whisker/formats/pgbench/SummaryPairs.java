package whisker.formats.pgbench;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import whisker.formats.PathText;
import whisker.formats.SourceFile;
import whisker.model.Span;

/** Finds each log's summary. A summary names no process, so counts decide, and then order within a folder. */
final class SummaryPairs {
    private final Map<PgbenchLog, PgbenchSummary> pairs = new HashMap<>();
    private final Set<PgbenchSummary> unpaired;

    SummaryPairs(List<PgbenchLog> logs, List<PgbenchSummary> summaries) {
        unpaired = new LinkedHashSet<>(summaries);
        List<PgbenchLog> byTime = logs.stream()
                .sorted(comparingLong(log -> Span.startOf(log.span())))
                .toList();
        Map<String, List<PgbenchSummary>> byFolder = summaries.stream().collect(groupingBy(s -> folder(s.file())));
        Function<PgbenchLog, List<PgbenchSummary>> beside =
                log -> byFolder.getOrDefault(folder(log.firstFile()), List.of());

        byTime.forEach(log -> pairByCount(
                log, beside.apply(log).stream().filter(s -> sharesName(log, s)).toList()));
        byTime.forEach(log -> pairByCount(log, beside.apply(log)));
        byTime.stream()
                .filter(log -> !pairs.containsKey(log))
                .collect(groupingBy(log -> folder(log.firstFile())))
                .values()
                .forEach(left -> pairInOrder(left, beside.apply(left.getFirst())));
        byTime.forEach(log -> pairByCount(log, unpaired));
    }

    @Nullable
    PgbenchSummary of(PgbenchLog log) {
        return pairs.get(log);
    }

    Set<PgbenchSummary> unpaired() {
        return unpaired;
    }

    static String folder(SourceFile file) {
        return PathText.folder(file.path());
    }

    /** As {@code c8.txt} does with {@code c8.1234}. */
    private static boolean sharesName(PgbenchLog log, PgbenchSummary summary) {
        return log.firstFile().path().startsWith(summary.file().plainPath().replaceFirst("\\.[^./]*$", "") + ".");
    }

    private void pairByCount(PgbenchLog log, Collection<PgbenchSummary> candidates) {
        if (!pairs.containsKey(log)) {
            candidates.stream()
                    .filter(summary -> unpaired.contains(summary) && log.hasProcessed(summary.processed()))
                    .findFirst()
                    .ifPresent(summary -> pair(log, summary));
        }
    }

    private void pairInOrder(List<PgbenchLog> logs, List<PgbenchSummary> candidates) {
        List<PgbenchSummary> left =
                candidates.stream().filter(unpaired::contains).toList();
        for (int i = 0; left.size() == logs.size() && i < logs.size(); i++) {
            pair(logs.get(i), left.get(i));
        }
    }

    private void pair(PgbenchLog log, PgbenchSummary summary) {
        pairs.put(log, summary);
        unpaired.remove(summary);
    }
}
