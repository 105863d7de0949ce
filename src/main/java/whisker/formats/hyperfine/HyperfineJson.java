package whisker.formats.hyperfine;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.formats.Streams;
import whisker.formats.ToolFigures;
import whisker.formats.Tree;
import whisker.model.Evidence;
import whisker.model.Figures;
import whisker.model.ResultSink;
import whisker.model.SampleSink;
import whisker.model.Unit;

/** hyperfine's {@code --export-json}. Each execution of a command is a sample, and one that exits with an error is a failure. */
public final class HyperfineJson implements FileFormat {
    @Override
    public String name() {
        return "hyperfine JSON";
    }

    @Override
    public boolean recognises(Head head) {
        return head.hasKeys("results", "command", "mean") && (head.hasKeys("times") || head.hasKeys("user", "system"));
    }

    @Override
    public Set<String> signature(Head head) {
        return head.all(Pattern.compile("\"command\"\\s*:\\s*\"([^\"]*)"));
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Tree.readRuns(file, Commands.TOOL, sink, (root, run) -> {
            Commands commands = new Commands();
            run.ownFigures(Commands.OWN_FIGURES);
            for (Tree result : root.get("results").items()) {
                Map<String, String> parameters = new HashMap<>();
                result.get("parameters").fields().forEach((key, value) -> parameters.put(key, value.text()));
                if (!result.text("parameter").isEmpty()) {
                    parameters.put("parameter", result.text("parameter"));
                }
                Evidence evidence =
                        result.get("times").items().isEmpty() ? new Evidence.Reported() : samples(result, sink);
                run.add(
                        commands.series(result.text("command"), parameters, 0),
                        evidence,
                        ToolFigures.withAll(Figures.NONE, result));
            }
        });
    }

    private static Evidence samples(Tree result, SampleSink sink) {
        List<Tree> times = result.get("times").items();
        List<Tree> exits = result.get("exit_codes").items();
        Streams<Request> streams = new Streams<>(sink, Unit.S);
        try (Streams<Request>.Recorder recorder = streams.recorder()) {
            for (int i = 0; i < times.size(); i++) {
                recorder.add(
                        Request.UNNAMED,
                        Streams.ordinal(i),
                        times.get(i).number(),
                        i >= exits.size() || exits.get(i).number() == 0);
            }
        }
        return new Evidence.Samples(List.copyOf(streams.byKey().values()));
    }
}
