package whisker.formats.jmh;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import whisker.formats.Documents;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Limits;
import whisker.formats.SourceFile;
import whisker.formats.TextLines;
import whisker.model.ResultSink;

/** JMH's console log and its {@code -rf text} table, which the log ends with. */
public final class JmhText implements FileFormat {
    static final double THREE_DECIMALS = 1e-3;
    private static final String BENCHMARK = "# Benchmark: ";

    @Override
    public String name() {
        return "JMH text";
    }

    @Override
    public boolean recognises(Head head) {
        return head.has("# Benchmark mode: ")
                || ((head.has("/op") || head.has("ops/"))
                        && !head.startsLikeJson()
                        && !Documents.isOne(head)
                        && head.lines().anyMatch(JmhTable::isRow));
    }

    /** A log and the table beside it are one run, so the two share nothing. */
    @Override
    public Set<String> signature(Head head) {
        return head.has(BENCHMARK)
                ? head.lines().filter(line -> line.startsWith(BENCHMARK)).collect(toSet())
                : head.lines()
                        .filter(JmhTable::isRow)
                        .map(line -> line.split("\\s", 2)[0])
                        .collect(toSet());
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Reading reading = new Reading(file, sink);
        TextLines.read(file, reading::add);
        reading.endBlock();
        if (reading.blocks == 0
                && reading.scores.isEmpty()
                && file.diagnostics().isEmpty()) {
            throw new IOException(JmhSeries.NO_ROWS);
        }
        reading.scores.emit(file, sink);
    }

    private static final class Reading {
        final SourceFile file;
        final ResultSink sink;
        final JmhTable table = new JmhTable();
        final JmhScores scores = new JmhScores(THREE_DECIMALS);
        final Set<Object> logged = new HashSet<>();
        JmhBlock block = new JmhBlock();
        int blocks;

        Reading(SourceFile file, ResultSink sink) {
            this.file = file;
            this.sink = sink;
        }

        void add(String line) {
            if (line.length() >= TextLines.LONGEST_PRINTED) {
                return;
            }
            if (block.endsBefore(line.strip()) || JmhTable.isHeader(line)) {
                endBlock();
            }
            block.add(line);
            JmhScores.Score row = table.read(line);
            if (row != null && !logged.contains(row.series().shortIdentity())) {
                scores.add(row);
            }
        }

        void endBlock() {
            if (block.hasName()) {
                Limits.checkSeries(++blocks);
                block.emit(file, sink);
                if (block.hasScores()) {
                    logged.add(block.series().shortIdentity());
                }
            }
            block = new JmhBlock();
        }
    }
}
