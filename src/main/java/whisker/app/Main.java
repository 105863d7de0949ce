package whisker.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import whisker.cli.Terminal;
import whisker.cli.Whisker;
import whisker.model.PrivateFiles;

/** Starts Whisker. It does not extend JavaFX's Application, so that a command never loads JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        Thread.ofPlatform().daemon().name("sweeper").start(PrivateFiles::clearAbandoned);
        Thread.ofPlatform().daemon().name("heap").start(HeapKeeper::watch);
        // Java can tell only whether input and output are a terminal, so the launcher says it of standard error.
        boolean interactive = Boolean.getBoolean("whisker.terminal");
        Terminal terminal = new Terminal(writer(FileDescriptor.out), writer(FileDescriptor.err), interactive);
        System.exit(Whisker.run(terminal, (store, paths) -> Desktop.open(store, paths), arguments));
    }

    private static PrintWriter writer(FileDescriptor descriptor) {
        return new PrintWriter(new FileOutputStream(descriptor), false, UTF_8);
    }
}
