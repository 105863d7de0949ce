package whisker.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import whisker.model.FileType;
import whisker.model.Progress;
import whisker.report.OutputFormat;

/** The kinds of file that a review is written as. */
public enum ReviewType implements FileType {
    HTML,
    MD,
    CSV,
    JSON,
    ZIP;

    /** Only a bundle takes attachments. */
    public void write(Review review, List<Attachment> attachments, OutputStream out, Progress progress)
            throws IOException {
        switch (this) {
            case HTML -> new HtmlReport(review, progress).write(out);
            case MD -> out.write(PullRequestComment.of(review).getBytes(UTF_8));
            case CSV -> out.write(review.results().text(OutputFormat.CSV).getBytes(UTF_8));
            case JSON -> out.write(review.results().text(OutputFormat.JSON).getBytes(UTF_8));
            case ZIP -> BundleWriter.write(review, attachments, out, progress);
        }
    }
}
