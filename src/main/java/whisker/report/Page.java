package whisker.report;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import whisker.text.Names;

/** Writes blocks of text for a person, plain or as Markdown. */
public final class Page {
    private static final Pattern MARKUP = Pattern.compile(
            "[\\\\`*_\\[\\]<>|~&#$@!]|:(?=//)|(?<=\\bwww)\\.|^[-+=](?![\\d∞])|(?<=^\\d{1,9})[.)](?!\\d)");

    private final PrintWriter out;
    private final boolean markdown;
    private boolean started;

    Page(PrintWriter out, boolean markdown) {
        this.out = out;
        this.markdown = markdown;
    }

    public static Page markdown(PrintWriter out) {
        return new Page(out, true);
    }

    /** Blocks that a reader of Markdown sees only on opening them. The title is no user's text. */
    public void folded(String title, Runnable blocks) {
        block("<details><summary>" + title + "</summary>");
        blocks.run();
        block("</details>");
    }

    public void heading(String text) {
        block(markdown ? "### " + escaped(text) : Names.printable(text));
    }

    /** Each sentence on its own line. Empty ones are passed over. */
    public void paragraph(List<String> sentences) {
        block(sentences.stream()
                .filter(sentence -> !sentence.isEmpty())
                .map(sentence -> markdown ? escaped(sentence) : Names.printable(sentence))
                .collect(joining("\n")));
    }

    public void paragraph(String... sentences) {
        paragraph(List.of(sentences));
    }

    public void table(TextTable table) {
        block(markdown ? table.markdown() : table.plain());
    }

    /** Users' text as Markdown that shows just that text. */
    static String escaped(String text) {
        return MARKUP.matcher(Names.printable(text)).replaceAll("\\\\$0");
    }

    private void block(String text) {
        if (!text.isEmpty()) {
            out.append(started ? "\n" : "").append(text).append("\n");
            started = true;
        }
    }
}
