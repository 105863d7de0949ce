package whisker.review;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import whisker.analysis.Comparison;
import whisker.analysis.Headline;
import whisker.analysis.Row;
import whisker.analysis.Study;
import whisker.report.ComparisonReport;
import whisker.report.Legend;
import whisker.report.Page;
import whisker.text.Quantities;

/** A review as Markdown that fits a pull-request comment, with the unchanged rows folded away. */
public final class PullRequestComment {
    /** GitHub takes 65,536 characters. */
    static final int LONGEST = 60_000;

    private static final int MOST_OPEN_ROWS = 25;

    private PullRequestComment() {}

    public static String of(Review review) {
        for (int most = 400; ; most = most * 3 / 4) {
            StringWriter text = new StringWriter();
            write(review, most, Page.markdown(new PrintWriter(text)));
            if (text.getBuffer().length() <= LONGEST || most == 0) {
                return text.toString();
            }
        }
    }

    private static void write(Review review, int mostRows, Page page) {
        Study study = review.study();
        for (Comparison comparison : study.comparisons()) {
            Headline headline = Headline.of(comparison);
            page.heading(headline.answer());
            page.paragraph(Stream.concat(
                            Stream.of(headline.detail()),
                            study.caveats().stream().limit(mostRows))
                    .toList());
            List<Row> changed =
                    comparison.rows().stream().filter(Review::standsOut).toList();
            List<Row> calm = comparison.rows().stream()
                    .filter(row -> !Review.standsOut(row))
                    .toList();
            int open = Math.min(changed.size(), MOST_OPEN_ROWS);
            table(page, study, comparison, changed.subList(0, open), mostRows);
            List<Row> more = changed.subList(open, changed.size());
            if (!more.isEmpty()) {
                page.folded(
                        Quantities.count(more.size(), "more row"),
                        () -> table(page, study, comparison, more, mostRows));
            }
            if (!calm.isEmpty()) {
                page.folded(
                        Quantities.count(calm.size(), "row") + " with no change found",
                        () -> table(page, study, comparison, calm, mostRows - more.size()));
            }
        }
        page.folded("Method: " + review.audit().headline(), () -> {
            review.audit().findings().stream()
                    .limit(mostRows)
                    .forEach(finding -> page.paragraph(finding.check().title() + ": " + finding.text()));
            page.paragraph(review.method());
        });
    }

    private static void table(Page page, Study study, Comparison comparison, List<Row> rows, int most) {
        List<Row> shown = rows.subList(0, Math.clamp(most, 0, rows.size()));
        if (!shown.isEmpty()) {
            page.table(ComparisonReport.table(study, comparison, shown, false));
            page.paragraph(Legend.ofRows(shown));
        }
        if (shown.size() < rows.size()) {
            page.paragraph(Quantities.count(rows.size() - shown.size(), "further row")
                    + " would not fit. The HTML report has all.");
        }
    }
}
