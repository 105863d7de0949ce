package whisker.formats.script;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import whisker.formats.BadRecord;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Json;
import whisker.formats.Limits;
import whisker.formats.LineParser;
import whisker.formats.ParallelLines;
import whisker.formats.RowReader;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.model.ResultSink;
import whisker.model.SampleWriter;

/** Any JSON, or JSON lines, with lists of latencies, records that hold one, or summaries. */
public final class ScriptJson implements FileFormat {
    @Override
    public String name() {
        return "a script's JSON";
    }

    @Override
    public boolean recognises(Head head) {
        return head.startsLikeJson()
                && ScriptCsv.mayBeMeasured(head)
                && !survey(head).names.isEmpty();
    }

    @Override
    public String advice(Head head) {
        return head.startsLikeJson() && ScriptCsv.mayBeMeasured(head)
                ? ScriptCsv.adviceFor(survey(head).numericKeys.stream())
                : "";
    }

    @Override
    public Set<String> signature(Head head) {
        return survey(head).names.stream().map(Supplier::get).collect(toSet());
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        ScriptRun run = new ScriptRun(file, sink);
        Head head = file.head();
        boolean lines = Json.isLines(head);
        try (Reading reading = new Reading(file, run, lines)) {
            JsonWalk walk = new JsonWalk(head, reading);
            if (lines) {
                walk.lines.learnFrom(walk(head, new Survey()).lines);
                ParallelLines.readInOrder(file, new Lines(walk));
            } else {
                Json.read(file, in -> {
                    walk.document(in);
                    file.countRecords(1);
                });
            }
            walk.finish();
        }
        run.finish();
    }

    private static Survey survey(Head head) {
        Survey survey = new Survey();
        walk(head, survey);
        return survey;
    }

    private static JsonWalk walk(Head head, Survey survey) {
        JsonWalk walk = new JsonWalk(head, survey);
        Json.readHead(head, Json.isLines(head) ? walk::line : walk::document);
        walk.finish();
        return walk;
    }

    private record Lines(JsonWalk walk) implements LineParser {
        @Override
        public int parse(byte[] bytes, int from, long position) {
            int end = ParallelLines.lineEnd(bytes, from);
            if (!walk.lines.addIfFlat(bytes, from, end)) {
                Json.readLine(bytes, from, end, walk::line);
            }
            return end + 1;
        }

        @Override
        public boolean showsItsOwnEnd() {
            return true;
        }

        @Override
        public void close() {}
    }

    /** Notes what a file's head holds, and keeps none of it. */
    private static final class Survey implements JsonWalk.Visitor {
        final List<Supplier<String>> names = new ArrayList<>();
        final Set<String> numericKeys = new LinkedHashSet<>();

        @Override
        public RowReader rows(Scope scope, Columns columns) {
            return row -> {
                String name = Cells.name(row, columns);
                names.add(() -> (columns.isSummary() ? "summary " : "") + scope.name() + name);
            };
        }

        @Override
        public DoubleConsumer list(ScriptRun.Key key) {
            names.add(key::fullName);
            return _ -> {};
        }

        @Override
        public void unused(String key) {
            numericKeys.add(key);
        }

        @Override
        public void refuse(long line, BadRecord bad) {}
    }

    private static final class Reading implements JsonWalk.Visitor, AutoCloseable {
        private final SourceFile file;
        private final ScriptRun run;
        private final SampleRows.Recorders recorders;
        private final List<SummaryRows> summaries = new ArrayList<>();
        private final boolean byLine;
        private long position;

        Reading(SourceFile file, ScriptRun run, boolean byLine) {
            this.byLine = byLine;
            this.file = file;
            this.run = run;
            recorders = new SampleRows.Recorders(run);
        }

        @Override
        public RowReader rows(Scope scope, Columns columns) {
            if (!SummaryRows.suits(columns)) {
                return new SampleRows(columns, scope, recorders);
            }
            summaries.add(new SummaryRows(columns, scope, run));
            Limits.checkSeries(summaries.size());
            return summaries.getLast();
        }

        @Override
        public DoubleConsumer list(ScriptRun.Key key) {
            run.samplesAre(false, false);
            Streams<ScriptRun.Key>.Recorder recorder = recorders.of("");
            SampleWriter.Track track = recorder.track(key);
            return value -> recorder.add(track, Streams.ordinal(position++), value, true);
        }

        @Override
        public void unused(String key) {}

        @Override
        public void refuse(long line, BadRecord bad) {
            // A parser that sees one line at a time does not know its number.
            if (byLine) {
                throw bad;
            }
            file.reject(line, bad.reason());
        }

        @Override
        public void close() {
            recorders.close();
            summaries.forEach(SummaryRows::close);
        }
    }
}
