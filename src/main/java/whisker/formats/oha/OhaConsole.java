package whisker.formats.oha;

import whisker.formats.ConsoleFormat;
import whisker.formats.Head;
import whisker.formats.SourceFile;
import whisker.formats.hey.HeyReport;

/** The summary that oha prints, which is hey's with a success rate. */
public final class OhaConsole implements ConsoleFormat {
    @Override
    public String name() {
        return "oha summary";
    }

    @Override
    public String tool() {
        return OhaJson.TOOL;
    }

    @Override
    public boolean recognises(Head head) {
        return head.has("Success rate:") && HeyReport.isIn(head);
    }

    @Override
    public Report newReport(SourceFile file) {
        return new HeyReport();
    }
}
