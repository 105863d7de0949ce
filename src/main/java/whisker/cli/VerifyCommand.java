package whisker.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import whisker.review.Verification;
import whisker.workspace.Bundles;

/** {@code whisker verify}. */
@Command(
        description = "Work a bundle out again from its raw samples, and name anything that differs.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = "%nExits with 0 if the bundle holds, and with 1 if it does not.")
final class VerifyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE.zip", description = "The bundle, zipped or unpacked.")
    private Path bundle = Path.of("");

    @Mixin
    private FormatOption output = new FormatOption();

    private final Terminal terminal;

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Verification verification = terminal.working(progress -> Bundles.verify(bundle, progress));
        terminal.print(verification, output.format);
        return verification.holds() ? 0 : 1;
    }
}
