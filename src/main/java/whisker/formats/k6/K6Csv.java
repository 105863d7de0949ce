package whisker.formats.k6;

import java.io.IOException;
import java.util.Set;
import whisker.formats.Clock;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.Request;
import whisker.formats.SourceFile;
import whisker.formats.Table;
import whisker.model.ResultSink;

/** k6's {@code --out csv}, with any system tags and any time format. A file is one run. */
public final class K6Csv implements FileFormat {
    @Override
    public String name() {
        return "k6 CSV";
    }

    @Override
    public boolean recognises(Head head) {
        return head.table().has("metric_name", "metric_value");
    }

    @Override
    public Set<String> signature(Head head) {
        Table table = head.table();
        return Request.signature(table.sample(table.column("name", "url")));
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        Table table = file.head().table();
        int time = table.column("timestamp");
        Clock clock = Clock.of(time, table.sample(time));
        K6Run run = new K6Run(sink);
        table.read(file, () -> new K6CsvReader(table, clock, run));
        run.defineUnknown(file.statedUnit());
        run.finish(file, clock != null);
    }
}
