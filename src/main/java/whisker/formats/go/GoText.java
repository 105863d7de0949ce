package whisker.formats.go;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import whisker.formats.Documents;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Json;
import whisker.formats.SourceFile;
import whisker.formats.TextLines;
import whisker.formats.Tree;
import whisker.model.ResultSink;

/** What {@code go test -bench} prints, also inside {@code go test -json}. */
public final class GoText implements FileFormat {
    private static final Pattern NAME =
            Pattern.compile("(?m)(?:^|\"Output\":\")(Benchmark[^\\s\\\\\"]+?)(?:-\\d+)?[\\s\\\\]");

    @Override
    public String name() {
        return "Go benchmarks";
    }

    @Override
    public boolean recognises(Head head) {
        return head.has("Benchmark")
                && !Documents.isOne(head)
                && (isEvents(head) ? head.has("ns/op") : head.lines().anyMatch(GoResults::isResult));
    }

    private static boolean isEvents(Head head) {
        return head.hasKeys("Action", "Output");
    }

    @Override
    public Set<String> signature(Head head) {
        Set<String> names = head.all(NAME);
        return names.isEmpty() ? Set.of(name()) : names;
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        GoResults results = new GoResults();
        StringBuilder pending = new StringBuilder();
        TextLines.read(file, line -> {
            if (!line.startsWith("{\"") || !line.contains("\"Action\":")) {
                results.add(line.strip());
                return;
            }
            // A benchmark's name and its numbers come as two events.
            byte[] event = line.getBytes(UTF_8);
            Json.readLine(
                    event, 0, event.length, in -> pending.append(Tree.of(in).text("Output")));
            if (pending.indexOf("\n") >= 0 || pending.length() > TextLines.LONGEST_PRINTED) {
                String output = pending.toString();
                pending.setLength(0);
                results.add(output.strip());
            }
        });
        results.emit(file, sink);
    }
}
