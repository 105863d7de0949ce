package whisker.formats.hey;

import whisker.formats.ConsoleFormat;
import whisker.formats.Head;
import whisker.formats.SourceFile;

/** The summary that hey prints. */
public final class HeyConsole implements ConsoleFormat {
    @Override
    public String name() {
        return "hey summary";
    }

    @Override
    public String tool() {
        return "hey";
    }

    @Override
    public boolean recognises(Head head) {
        return HeyReport.isIn(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new HeyReport();
    }
}
