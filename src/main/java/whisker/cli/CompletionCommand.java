package whisker.cli;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code whisker completion}. */
@Command(
        description =
                "Print a script for bash or zsh that completes commands and options: source <(whisker completion)")
final class CompletionCommand implements Runnable {
    static final String NAME = "completion";

    @Spec
    private @Nullable CommandSpec self;

    private final Terminal terminal;

    CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.out()
                .print(AutoComplete.bash("whisker", requireNonNull(self).root().commandLine()));
    }
}
