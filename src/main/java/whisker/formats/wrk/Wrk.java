package whisker.formats.wrk;

import whisker.formats.ConsoleFormat;
import whisker.formats.Documents;
import whisker.formats.Head;
import whisker.formats.SourceFile;

/** What wrk and wrk2 print. */
public final class Wrk implements ConsoleFormat {
    @Override
    public String name() {
        return "wrk output";
    }

    @Override
    public String tool() {
        return "wrk";
    }

    @Override
    public boolean recognises(Head head) {
        return (head.has("Thread Stats") || (head.has(" test @ ") && head.has(" threads and ")))
                && !Documents.isOne(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new WrkReport();
    }
}
