package whisker.app;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import whisker.cli.Terminal;
import whisker.cli.Whisker;

/**
 * The run from which the launcher fills Java's start-up cache. Beside the samples it reads made-up logs, which are just
 * long enough, or have just enough names, to take the paths that large files take. It takes the samples' folder, and an
 * empty one to work in.
 */
public final class Training {
    private static final long START_SECOND = 1_800_000_000L;

    private Training() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[1]);
        SplittableRandom random = new SplittableRandom(1);
        Path pgbench = write(folder.resolve("pgbench_log.1"), "", 600_000, line -> pgbenchLine(line, random));
        Path jmeter = jmeterLog(folder, 100_000, 4, random);
        run("compare", arguments[0]);
        run(
                "compare",
                jmeterLog(folder.resolve("before"), 20_000, 600, random).toString(),
                jmeterLog(folder.resolve("after"), 20_000, 600, random).toString());
        run(
                "summary",
                pgbench.toString(),
                jmeter.toString(),
                "--store",
                folder.resolve("store.db").toString());
    }

    private static void run(String... arguments) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        int _ = Whisker.run(new Terminal(nowhere, nowhere, false), (_, _) -> {}, arguments);
    }

    private static Path jmeterLog(Path folder, int lines, int names, SplittableRandom random) throws IOException {
        return write(
                Files.createDirectories(folder).resolve("results.jtl"),
                "timeStamp,elapsed,label,responseCode,responseMessage,threadName,success,allThreads\n",
                lines,
                line -> jmeterLine(line, names, random));
    }

    private static Path write(Path file, String header, int lines, IntFunction<String> line) throws IOException {
        return Files.writeString(file, IntStream.range(0, lines).mapToObj(line).collect(joining("\n", header, "\n")));
    }

    private static String pgbenchLine(int line, SplittableRandom random) {
        return line % 20 + " " + (line / 20 + 1) + " " + micros(random) + " " + random.nextInt(2) + " "
                + (START_SECOND + line / 1000) + " " + line % 1000 * 1000;
    }

    private static String jmeterLine(int line, int names, SplittableRandom random) {
        return (START_SECOND * 1000 + 10L * line) + "," + micros(random) / 20 + ",page" + random.nextInt(names)
                + (line % 500 == 0 ? ",500,\"No, sorry\",Users 1-1,false,50" : ",200,OK,Users 1-2,true,50");
    }

    private static long micros(SplittableRandom random) {
        return Math.round(1000 * Math.exp(random.nextGaussian() / 2)) * (random.nextInt(200) == 0 ? 100 : 1);
    }
}
