package whisker.formats.jmh;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import tools.jackson.core.JsonToken;
import whisker.formats.BadRecord;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Json;
import whisker.formats.Limits;
import whisker.formats.SourceFile;
import whisker.model.Invocation;
import whisker.model.ResultSink;

/** JMH's {@code -rf json}. Each fork is a run. */
public final class JmhJson implements FileFormat {
    private static final Pattern BENCHMARK = Pattern.compile("\"benchmark\"\\s*:\\s*\"([^\"]*)\"");
    private static final Pattern EMPTY_LIST = Pattern.compile("\\A\\s*\\[\\s*]\\s*\\z");

    @Override
    public String name() {
        return "JMH JSON";
    }

    @Override
    public boolean recognises(Head head) {
        return head.startsLikeJson()
                && ((head.has(BENCHMARK) && (head.has("\"primaryMetric\"") || head.has("\"jmhVersion\"")))
                        || head.has(EMPTY_LIST));
    }

    @Override
    public Set<String> signature(Head head) {
        return head.all(BENCHMARK);
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Map<Invocation, Invocation> shared = new HashMap<>();
        AtomicLong held = new AtomicLong();
        AtomicInteger series = new AtomicInteger();
        Json.read(file, in -> {
            Runnable readEntry = () -> {
                long line = in.currentLocation().getLineNr();
                JmhEntry entry = JmhEntry.read(in, held);
                Limits.checkSeries(series.addAndGet(entry.series()));
                try {
                    entry.emit(shared.computeIfAbsent(entry.invocation(file.path()), same -> same), sink);
                    file.countRecords(1);
                } catch (BadRecord bad) {
                    file.reject(line, bad.reason());
                }
            };
            if (in.currentToken() == JsonToken.START_ARRAY) {
                Json.forEachItem(in, readEntry);
            } else {
                readEntry.run();
            }
        });
        if (shared.isEmpty() && file.diagnostics().isEmpty()) {
            throw new IOException("it is an empty list, which JMH writes when every benchmark failed");
        }
    }
}
