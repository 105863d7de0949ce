package whisker.formats.gatling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import whisker.formats.BadRecord;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Request;
import whisker.formats.Row;
import whisker.formats.RowCache;
import whisker.formats.RowReader;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.formats.Table;
import whisker.model.ResultSink;
import whisker.model.SampleWriter;

/** The text {@code simulation.log} of Gatling 2.0 to 3.12. */
public final class GatlingText implements FileFormat {
    @Override
    public String name() {
        return "Gatling log";
    }

    @Override
    public boolean recognises(Head head) {
        return (head.has("RUN\t") && head.has("USER\t"))
                || (head.has("REQUEST\t") && (head.has("\tOK") || head.has("\tKO")));
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        GatlingRun run = new GatlingRun(sink);
        Table.readTabbed(file, () -> new Records(run));
        run.finish(file, sink);
    }

    /**
     * Versions differ in the cells before a record's names and in how many times it has, so each record is read outwards
     * from its first time. Up to 2.1 the kind of record is the third cell, and later the first.
     */
    private static final class Records implements RowReader {
        private static final byte[] REQUEST = bytes("REQUEST");
        private static final byte[] USER = bytes("USER");
        private static final byte[] GROUP = bytes("GROUP");
        private static final byte[] START = bytes("START");
        private static final byte[] OK = bytes("OK");
        private static final byte[] KO = bytes("KO");
        private static final long EARLIEST = 1_000_000_000_000L;

        private final GatlingRun run;
        private final Streams<Request>.Recorder recorder;
        private final Map<Integer, RowCache<SampleWriter.Track>> requests = new HashMap<>();
        private final Map<Integer, RowCache<SampleWriter.Track>> groups = new HashMap<>();

        Records(GatlingRun run) {
            this.run = run;
            recorder = run.recorder();
        }

        @Override
        public void read(Row row) {
            if (!read(row, 0) && !read(row, 2)) {
                throw new BadRecord("it is no record that Gatling writes");
            }
        }

        private boolean read(Row row, int kind) {
            if (row.is(kind, REQUEST)) {
                request(row, firstTime(row, kind + 3));
            } else if (row.is(kind, USER)) {
                int time = firstTime(row, kind + 2);
                boolean starts = row.is(time - 1, START);
                // Up to 3.3 a user's last record has its start and then its end.
                run.user(starts ? row.whole(time) : Math.max(row.whole(time), row.plainWhole(time + 1)), starts);
            } else if (row.is(kind, GROUP)) {
                group(row, firstTime(row, kind + 2));
            } else {
                return other(row, kind);
            }
            return true;
        }

        private boolean other(Row row, int kind) {
            String name = row.text(kind);
            if (name.equals("RUN")) {
                run.describe(row.text(kind == 0 ? 1 : 0), row.text(row.count() - 1));
            } else if (name.equals("ERROR")) {
                run.error();
            }
            return name.equals("RUN") || name.equals("ERROR") || name.equals("ASSERTION");
        }

        private void request(Row row, int time) {
            int status = row.plainWhole(time + 2) < 0 ? time + 2 : time + 4;
            boolean succeeded = succeeded(row, status);
            long start = row.whole(time);
            long end = row.whole(status - 1);
            if (!requests.containsKey(time)) {
                requests.put(
                        time,
                        new RowCache<>(
                                named ->
                                        recorder.track(GatlingRun.request(path(named, time - 2), named.text(time - 1))),
                                time - 2,
                                time - 1));
            }
            GatlingRun.add(recorder, requireNonNull(requests.get(time)).get(row), start, end, end - start, succeeded);
        }

        private void group(Row row, int time) {
            boolean succeeded = succeeded(row, row.plainWhole(time + 3) < 0 ? time + 3 : time + 5);
            if (!groups.containsKey(time)) {
                groups.put(
                        time,
                        new RowCache<>(named -> recorder.track(GatlingRun.group(path(named, time - 1))), time - 1));
            }
            GatlingRun.add(
                    recorder,
                    requireNonNull(groups.get(time)).get(row),
                    row.whole(time),
                    row.whole(time + 1),
                    row.whole(time + 2),
                    succeeded);
        }

        private static boolean succeeded(Row row, int status) {
            if (row.is(status, OK)
                    || row.is(status, KO)
                    || row.text(status).equals("OK")
                    || row.text(status).equals("KO")) {
                return !row.startsWith(status, KO);
            }
            throw new BadRecord("it has neither OK nor KO after its times");
        }

        private static int firstTime(Row row, int from) {
            for (int column = from; column < row.count(); column++) {
                if (row.length(column) == 13 && row.plainWhole(column) >= EARLIEST) {
                    return column;
                }
            }
            throw new BadRecord("it has no time in milliseconds since 1970");
        }

        private static List<String> path(Row row, int column) {
            return row.text(column).isEmpty()
                    ? List.of()
                    : List.of(row.text(column).split(",", -1));
        }

        private static byte[] bytes(String text) {
            return text.getBytes(UTF_8);
        }

        @Override
        public void close() {
            recorder.close();
        }
    }
}
