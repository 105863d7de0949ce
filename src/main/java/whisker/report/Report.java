package whisker.report;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import whisker.model.Diagnostic;

/** The result of a command, in each of its forms. */
public interface Report {
    int SCHEMA = 1;

    void write(Page page);

    /** Writes its keys into the top object, between {@code schema} and {@code diagnostics}. */
    void write(JsonOut json);

    void write(CsvOut csv);

    List<Diagnostic> diagnostics();

    default String text(OutputFormat format) {
        StringWriter text = new StringWriter();
        write(format, new PrintWriter(text));
        return text.toString();
    }

    default void write(OutputFormat format, PrintWriter out) {
        switch (format) {
            case TABLE, MARKDOWN -> write(new Page(out, format == OutputFormat.MARKDOWN));
            case CSV -> write(new CsvOut(out));
            case JSON ->
                JsonOut.document(out, json -> {
                    json.number("schema", SCHEMA);
                    write(json);
                    json.objects(
                            "diagnostics",
                            diagnostics(),
                            diagnostic -> json.text("code", diagnostic.code())
                                    .text("severity", diagnostic.severity().key())
                                    .text("message", diagnostic.message())
                                    .text("file", diagnostic.file())
                                    .count(
                                            "line",
                                            diagnostic.line() == null
                                                    ? Double.NaN
                                                    : diagnostic.line().doubleValue()));
                });
        }
        out.flush();
    }
}
