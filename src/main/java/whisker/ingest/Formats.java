package whisker.ingest;

import java.util.List;
import whisker.formats.Format;
import whisker.formats.jmh.JmhJson;
import whisker.formats.k6.K6Json;
import whisker.formats.pgbench.Pgbench;

/** Every format that Whisker reads. The first that recognises a file gets it. */
final class Formats {
    static final List<Format> ALL = List.of(new JmhJson(), new K6Json(), new Pgbench());

    static final String EXPECTED = "Whisker reads JMH's -rf json, pgbench's -l logs and k6's --out json.";

    private Formats() {}
}
