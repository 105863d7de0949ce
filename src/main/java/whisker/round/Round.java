package whisker.round;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import whisker.model.Fact;
import whisker.model.RoundKeys;
import whisker.model.Unit;
import whisker.model.WhiskerException;
import whisker.text.Names;
import whisker.text.Quantities;

/** Carries out a plan. A run that fails is recorded and the round goes on; a guard that trips stops it. */
public final class Round {
    private static final String INTERRUPTED = "The round was interrupted.";

    /**
     * How a round ended.
     *
     * @param stopped why it ended early, or empty
     */
    public record Result(Path folder, int succeeded, int failed, String stopped) {}

    private final Plan plan;
    private final Machine machine;
    private final Launcher launcher;
    private final Consumer<String> progress;
    private final Map<Contender, Map<String, String>> facts = new LinkedHashMap<>();
    private int succeeded;
    private int failed;

    /** Takes a listener for lines of progress. */
    public Round(Plan plan, Consumer<String> progress) {
        this(plan, new ThisMachine(), progress);
    }

    Round(Plan plan, Machine machine, Consumer<String> progress) {
        this.plan = plan;
        this.machine = machine;
        this.progress = line -> progress.accept(Names.printable(line));
        launcher = new Launcher(plan);
    }

    /** Makes its folder inside this one, unless the round stops before its first run. */
    public Result run(Path parent) throws InterruptedException {
        try {
            for (Contender build : plan.builds) {
                facts.put(build, new Guards(launcher, build).facts(plan, machine));
            }
            warnOfWeaknesses();
            RoundFolder folder = new RoundFolder(parent, plan, facts);
            String stopped = takeTurns(folder);
            folder.finish(stopped.lines().findFirst().orElse(""));
            return new Result(folder.root(), succeeded, failed, stopped);
        } catch (IOException e) {
            throw new WhiskerException(reason(e), e);
        }
    }

    /** Ends the run in progress, after which {@link #run} returns. Safe from any thread. */
    public void stop() {
        launcher.stop();
    }

    private void warnOfWeaknesses() {
        facts.forEach((build, known) -> {
            if (!build.checksOutput()) {
                progress.accept("warning: Only the exit status of " + build.name()
                        + " is checked. Add 'expect' or 'check' to the plan.");
            }
            if (known.getOrDefault(RoundKeys.NATIVE, "").startsWith("no")) {
                progress.accept("warning: The binary of " + build.name()
                        + " is not native to this machine, so its times may be an emulator's.");
            }
        });
    }

    private String takeTurns(RoundFolder folder) throws InterruptedException {
        List<Plan.Turn> turns = plan.turns();
        long begun = System.nanoTime();
        try {
            for (int done = 0; done < turns.size(); done++) {
                double left = (double) (System.nanoTime() - begun) / 6e10 / Math.max(1, done) * (turns.size() - done);
                progress.accept("[" + (done + 1) + "/" + turns.size() + "] "
                        + turns.get(done).label() + (left < 1 ? "" : ", about " + Math.round(left) + " min left"));
                take(turns.get(done), folder);
            }
            return "";
        } catch (WhiskerException guard) {
            return launcher.isStopped() ? INTERRUPTED : requireNonNull(guard.getMessage());
        } catch (IOException e) {
            return reason(e);
        }
    }

    private void take(Plan.Turn turn, RoundFolder folder) throws IOException, InterruptedException {
        Guards guards = new Guards(launcher, turn.build());
        Path output = Files.createDirectories(folder.workplace(turn));
        Map<String, String> values = Map.of("out", output.toString(), "run", Integer.toString(turn.number()));
        guards.run(Contender.PREPARE, values);
        stopIf(fault(turn.build(), guards.binaryHash()));
        Busyness before = awaitQuiet();
        Launcher.Ending ending = measure(turn.build(), output, values);
        String failure = ending.fault(turn.build().exitCodes());
        if (failure.isEmpty()) {
            failure = outputFault(turn.build(), output, values);
        }
        String binary = guards.binaryHash();
        String stop = fault(turn.build(), binary);
        // A run that the round had to give up says nothing against its build.
        folder.add(new RunRecord(turn, before, ending, binary, stop.isEmpty() ? failure : stop), stop.isEmpty());
        stopIf(stop);
        progress.accept(
                failure.isEmpty()
                        ? "  " + Quantities.of((double) ending.wallTime().toNanos(), Unit.NS)
                        : "warning: " + turn.label() + " failed: " + failure + ". Its output is in " + output);
        if (!turn.warmUp()) {
            succeeded += failure.isEmpty() ? 1 : 0;
            failed += failure.isEmpty() ? 0 : 1;
        }
    }

    /** What the command prints joins its folder afterwards, so that the folder is empty when it starts. */
    private Launcher.Ending measure(Contender build, Path output, Map<String, String> values)
            throws IOException, InterruptedException {
        Launcher.Ending ending = launcher.run(build.process(
                        requireNonNull(build.commands().get(Contender.COMMAND)), values)
                .redirectOutput(output.resolveSibling(RoundFolder.STDOUT).toFile())
                .redirectError(output.resolveSibling(RoundFolder.STDERR).toFile()));
        for (String log : List.of(RoundFolder.STDOUT, RoundFolder.STDERR)) {
            Files.move(
                    output.resolveSibling(log), Files.createDirectories(output).resolve(log));
        }
        return ending;
    }

    private String outputFault(Contender build, Path output, Map<String, String> values)
            throws IOException, InterruptedException {
        for (Expectation expected : build.expectations()) {
            String fault = expected.fault(output);
            if (!fault.isEmpty()) {
                return fault;
            }
        }
        Template check = build.commands().get(Contender.CHECK);
        if (check == null) {
            return "";
        }
        Launcher.Answer answer = launcher.ask(build.process(check, values));
        answer.output().lines().filter(_ -> !answer.fault().isEmpty()).forEach(line -> progress.accept("  " + line));
        return answer.fault().isEmpty() ? "" : "its check command said no (" + answer.fault() + ")";
    }

    /** The last run or a prepare command may leave work behind, so the machine gets time to settle. */
    private Busyness awaitQuiet() throws InterruptedException {
        long begun = System.nanoTime();
        while (true) {
            Busyness now = machine.busyness();
            String excess = now.beyond(plan.mostBusy);
            stopIf(launcher.isStopped() ? INTERRUPTED : "");
            if (excess.isEmpty()) {
                return now;
            }
            if (Duration.ofNanos(System.nanoTime() - begun).compareTo(plan.settle) > 0) {
                throw new WhiskerException("The machine is not quiet: " + excess
                        + ". Stop other work, or change max-load, max-disk or settle.");
            }
        }
    }

    /** Why the round cannot go on with a binary of this hash, or empty. */
    private String fault(Contender build, String binary) {
        boolean same = binary.equals(requireNonNull(facts.get(build)).get(Fact.BINARY.key()));
        return launcher.isStopped()
                ? INTERRUPTED
                : same
                        ? ""
                        : "The binary of " + build.name()
                                + " changed during the round. Give each build a copy that nothing rebuilds.";
    }

    private static void stopIf(String reason) {
        if (!reason.isEmpty()) {
            throw new WhiskerException(reason);
        }
    }

    private static String reason(IOException failure) {
        String file = failure instanceof FileSystemException about ? about.getFile() + ": " : "";
        return "The round cannot go on: " + file
                + WhiskerException.reason(failure).strip() + ".";
    }
}
