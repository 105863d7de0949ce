package whisker.cli;

import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import whisker.model.Progress;
import whisker.text.Names;

/** A progress bar on one line of a terminal. A job that ends quickly never shows it. */
final class ProgressLine implements AutoCloseable {
    private static final int CELLS = 20;
    private static final int MOST_COLUMNS = 56;

    private final Timer timer = new Timer("progress", true);
    private final PrintWriter err;
    private int drawn;
    private boolean closed;

    ProgressLine(Progress progress, PrintWriter err) {
        this.err = err;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        int filled = (int) Math.round(CELLS * Math.max(0, progress.fraction()));
                        draw("█".repeat(filled) + "░".repeat(CELLS - filled) + " "
                                + Names.shorten(Names.printable(progress.status()), MOST_COLUMNS));
                    }
                },
                300,
                100);
    }

    private synchronized void draw(String line) {
        if (!closed) {
            err.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())) + "\r");
            err.flush();
            drawn = line.length();
        }
    }

    @Override
    public synchronized void close() {
        timer.cancel();
        if (drawn > 0) {
            draw("");
        }
        closed = true;
    }
}
