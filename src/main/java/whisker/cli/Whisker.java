package whisker.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import whisker.model.Version;
import whisker.model.WhiskerException;
import whisker.workspace.Failures;

/** The {@code whisker} command, which opens the window unless another command is named. */
@Command(
        name = "whisker",
        header = "A workbench for benchmark results: what changed between builds, and how sure that is.",
        customSynopsis = {"whisker [PATH...]", "       whisker COMMAND [OPTION...] [BUILD...]"},
        footer = {
            "",
            "A BUILD is a result file or folder, or the name of a stored build.",
            "Try: whisker compare sample-results"
        },
        sortOptions = false,
        usageHelpAutoWidth = false)
public final class Whisker implements Callable<Integer> {
    /** Wrong usage, or input with nothing readable in it. */
    static final int REFUSED = 2;

    private static final Map<String, Function<Terminal, Object>> COMMANDS = commands();

    /** Opens the window on a store and some paths, and returns when it has been closed. */
    public interface Window {
        void open(Path store, List<Path> paths);
    }

    @Parameters(paramLabel = "PATH", description = "Result files or folders to open in the window.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private StoreOption store = new StoreOption();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    private boolean version;

    private final Terminal terminal;
    private final Window window;

    private Whisker(Terminal terminal, Window window) {
        this.terminal = terminal;
        this.window = window;
    }

    /** Runs a command and returns its exit code. */
    public static int run(Terminal terminal, Window window, String... arguments) {
        CommandLine line = new CommandLine(new Whisker(terminal, window));
        // Reading a command's annotations takes time, so only the one that is named is read.
        boolean named = arguments.length > 0
                && COMMANDS.containsKey(arguments[0])
                && !arguments[0].equals(CompletionCommand.NAME);
        COMMANDS.forEach((name, command) -> {
            if (!named || name.equals(arguments[0])) {
                line.addSubcommand(name, command.apply(terminal));
            }
        });
        try {
            return line.setOut(terminal.out())
                    .setErr(terminal.err())
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((wrong, _) -> refuse(terminal, wrong))
                    .setExecutionExceptionHandler((failure, _, _) -> fail(terminal, failure))
                    .execute(arguments);
        } catch (Error e) {
            return fail(terminal, e);
        } finally {
            terminal.out().flush();
        }
    }

    @Override
    public Integer call() {
        if (version) {
            terminal.out().println(Version.text());
            return 0;
        }
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new WhiskerException("'" + path + "' is no file, folder or command. The commands are "
                        + String.join(", ", COMMANDS.keySet()) + ".");
            }
        }
        window.open(store.file(), paths);
        return 0;
    }

    private static Map<String, Function<Terminal, Object>> commands() {
        Map<String, Function<Terminal, Object>> commands = new LinkedHashMap<>();
        commands.put("summary", SummaryCommand::new);
        commands.put("compare", CompareCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("audit", AuditCommand::new);
        commands.put("chart", ChartCommand::new);
        commands.put("report", ReportCommand::new);
        commands.put("verify", VerifyCommand::new);
        commands.put("export", ExportCommand::new);
        commands.put("round", RoundCommand::new);
        commands.put("import", ImportCommand::new);
        commands.put("history", HistoryCommand::new);
        commands.put("list", ListCommand::new);
        commands.put("rename", RenameCommand::new);
        commands.put("remove", RemoveCommand::new);
        commands.put(CompletionCommand.NAME, CompletionCommand::new);
        return commands;
    }

    private static int refuse(Terminal terminal, CommandLine.ParameterException wrong) {
        String help = wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help";
        terminal.fail(requireNonNullElse(wrong.getMessage(), "Wrong usage") + "\nSee '" + help + "'.");
        return REFUSED;
    }

    private static int fail(Terminal terminal, Throwable failure) {
        terminal.fail(Failures.message(failure));
        return REFUSED;
    }
}
