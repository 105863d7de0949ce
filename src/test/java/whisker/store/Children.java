package whisker.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs Whisker's command line in processes of their own, which a test may kill or starve. */
final class Children {
    private Children() {}

    /** @param wrapper a command that runs its arguments, or nothing */
    static Process start(Path temporary, List<String> wrapper, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + Files.createDirectories(temporary),
                "whisker.app.Main"));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        return builder.start();
    }

    /** Waits for the end. Empty for a success, and otherwise what the command said. */
    static String failure(Process child) throws IOException, InterruptedException {
        String said = new String(child.getErrorStream().readAllBytes(), UTF_8);
        return child.waitFor() == 0 ? "" : "Exit " + child.exitValue() + ": " + said;
    }
}
