package whisker.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whisker.round.Plan;
import whisker.round.Round;
import whisker.text.Quantities;

/** {@code whisker round}. */
@Command(
        description = "Run your benchmark command for each build, by turns, into a result folder.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "A plan:",
            "  repeats: 4",
            "  command: ./bench --engine {build} > {out}/results.csv",
            "  expect: results.csv",
            "  builds: {old: {}, new: {}}",
            "",
            "The folder's path goes to standard output. docs/rounds.md lists every key."
        })
final class RoundCommand implements Callable<Integer> {
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(30);

    @Parameters(paramLabel = "PLAN.yaml", description = "The plan. Its commands run with your rights.")
    private Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Where the round's own folder goes. Default: the plan's 'output', or rounds beside it.")
    private @Nullable Path output;

    @Option(names = "--dry-run", description = "Check the plan and list its runs, but run nothing.")
    private boolean dryRun;

    private final Terminal terminal;

    RoundCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        Plan plan = Plan.read(file);
        if (dryRun) {
            plan.outline().forEach(terminal.out()::println);
            return 0;
        }
        Round round = new Round(plan, this::say);
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        // After Ctrl-C the JVM lives for as long as this hook does.
        Thread hook = new Thread(() -> {
            round.stop();
            closed.completeOnTimeout(false, TIME_TO_CLOSE.toSeconds(), TimeUnit.SECONDS)
                    .join();
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return report(round.run(requireNonNullElse(output, plan.output())));
        } finally {
            closed.complete(true);
        }
    }

    private int report(Round.Result result) {
        terminal.out().println(result.folder());
        terminal.out().flush();
        say(Quantities.count(result.succeeded(), "run") + " succeeded and " + result.failed() + " failed.");
        if (result.stopped().isEmpty() && result.succeeded() > 0) {
            return 0;
        }
        terminal.fail(result.stopped().isEmpty() ? "No run succeeded." : result.stopped());
        return Whisker.REFUSED;
    }

    private void say(String line) {
        terminal.err().println(line);
        terminal.err().flush();
    }
}
