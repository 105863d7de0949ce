package whisker.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import whisker.cli.Terminal;
import whisker.cli.Whisker;

/** Runs Whisker's command line in processes of their own, which a test may kill, starve or start in another folder. */
public final class Children {
    private Children() {}

    /** As Whisker's own, but a window would close at once. */
    public static void main(String[] arguments) {
        Terminal terminal =
                new Terminal(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), false);
        System.exit(Whisker.run(terminal, (_, _) -> {}, arguments));
    }

    /** A wrapper, if there is one, is given Whisker's command as its arguments. */
    public static ProcessBuilder prepare(Path temporary, List<String> wrapper, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Path.of("assets/jvm.options").toAbsolutePath(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + Files.createDirectories(temporary),
                Children.class.getName()));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment()
                .put(
                        "CLASSPATH",
                        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                .map(entry -> new File(entry).getAbsolutePath())
                                .collect(joining(File.pathSeparator)));
        return builder;
    }

    /** Waits for the end. Empty for a success, and otherwise what the command said. */
    public static String failure(Process child) {
        try {
            String said = new String(child.getErrorStream().readAllBytes(), UTF_8);
            int code = child.onExit().join().exitValue();
            return code == 0 ? "" : "Exit " + code + ": " + said;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
