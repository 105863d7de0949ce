package whisker.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import whisker.cli.Terminal;
import whisker.cli.Whisker;

/** Runs the command line inside the test's own JVM. */
public record Cli(int exitCode, String out, String err) {
    public static Cli run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Whisker.run(
                new Terminal(new PrintWriter(out), new PrintWriter(err), false),
                (_, _) -> {
                    throw new AssertionError("The window was opened.");
                },
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Cli(code, out.toString(), err.toString());
    }

    /** The output of a command that must succeed. */
    public static JsonNode json(Object... arguments) {
        Cli done = run(Stream.concat(Arrays.stream(arguments), Stream.of("--format", "json"))
                .toArray());
        assertThat(done.exitCode).as(done.err).isZero();
        return JsonMapper.shared().readTree(done.out);
    }

    /** The rows of the first comparison. */
    public static List<JsonNode> rows(Object... arguments) {
        return json(Stream.concat(Stream.of("compare"), Arrays.stream(arguments))
                        .toArray())
                .at("/comparisons/0/rows")
                .valueStream()
                .toList();
    }

    public static JsonNode row(List<JsonNode> rows, String series, String statistic) {
        return rows.stream()
                .filter(row -> row.get("series").asString().startsWith(series)
                        && row.get("statistic").asString().equals(statistic))
                .findFirst()
                .orElseThrow();
    }

    public static String verdict(JsonNode row) {
        return row.get("verdict").asString();
    }
}
