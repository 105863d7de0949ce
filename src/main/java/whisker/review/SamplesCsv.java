package whisker.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import whisker.model.Build;
import whisker.model.Column;
import whisker.model.Progress;
import whisker.model.RawPart;
import whisker.model.SampleBatch;
import whisker.report.CsvOut;

/** Every raw value of some builds as one tidy table. A sample stands once, under the narrowest series that holds it. */
public final class SamplesCsv implements RawPart.Visitor {
    public static final List<String> COLUMNS = List.of(
            "build", "tool", "series", "run", "unit", "part", "period", "time_us", "value", "count", "outcome",
            "client", "lag_us", "retries");

    private static final int FLUSH_AT = 1 << 16;

    private final OutputStream out;
    private final StringBuilder lines = new StringBuilder();
    private String start = "";

    private SamplesCsv(OutputStream out) {
        this.out = out;
    }

    public static void write(List<Build> builds, OutputStream out, Progress progress) throws IOException {
        SamplesCsv csv = new SamplesCsv(out);
        csv.lines.append(String.join(",", COLUMNS)).append('\n');
        for (Build build : builds) {
            List<RawPart> parts = RawPart.of(build);
            progress.begin("Writing the samples of " + build.name(), parts.size());
            for (RawPart part : parts) {
                RawPart.Holder holder = part.holders().getFirst();
                csv.start = CsvOut.line(
                                build.name(),
                                holder.series().id().tool(),
                                holder.series().label(),
                                holder.place(),
                                holder.run().unit().symbol(),
                                part.number())
                        + ",";
                RawPart.visit(part.evidence(), csv, progress);
                progress.advance(1);
            }
        }
        out.write(csv.lines.toString().getBytes(UTF_8));
    }

    @Override
    public void sample(SampleBatch batch, int index) {
        lines.append(start).append(',').append(batch.times()[index]).append(',');
        number(batch.values()[index])
                .append(",1,")
                .append(Column.OUTCOMES.get((int) batch.get(Column.OUTCOME, index)))
                .append(',')
                .append(batch.get(Column.CLIENT, index))
                .append(',')
                .append(batch.get(Column.LAG, index))
                .append(',')
                .append(batch.get(Column.RETRIES, index));
        endLine();
    }

    @Override
    public void counted(int period, double value, long count) {
        lines.append(start).append(period).append(",,");
        number(value)
                .append(',')
                .append(count)
                .append(',')
                .append(Column.OUTCOMES.getFirst())
                .append(",,,");
        endLine();
    }

    /** With as many digits as give the same number back. */
    private StringBuilder number(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15 ? lines.append((long) value) : lines.append(value);
    }

    private void endLine() {
        if (lines.append('\n').length() > FLUSH_AT) {
            Uncheck.accept(out::write, lines.toString().getBytes(UTF_8));
            lines.setLength(0);
        }
    }
}
