package whisker.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedactionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            /home/alice/bench/run.sh --fast            | …/bench/run.sh --fast
            /usr/lib/jvm/jdk-25/bin/java               | …/jdk-25/bin/java
            /mnt/c/Users/alice/y ~alice/x              | …/y ~/x
            localhost:8080?z=1 sshpass -p abc ssh h    | localhost:8080 sshpass -p … ssh h
            curl -s -b "sid=1" h                       | curl -s -b … h
            jdbc:oracle:thin:scott/tiger@h:1521        | jdbc:oracle:thin:…@h:1521
            cd /home/alice                             | cd …/
            -Xlog:gc:file=/tmp/a/gc.log -I/opt/x/y     | -Xlog:gc:file=…/a/gc.log -I…/x/y
            C:\\Users\\alice\\shop\\app.jar            | …/shop/app.jar
            file:///Users/alice/x.html                 | …/x.html
            https://example.org/home/feed?token=1      | https://example.org/home/feed
            postgres://alice:hunter2@db/shop           | postgres://db/shop
            const token = 'abc';                       | const token = '…';
            {"password":"abc","user":"x"}              | {"password":"…","user":"x"}
            headers: { Authorization: `Bearer abc` }   | headers: { Authorization: …
            auth = "Bearer eyJhbGci0.x"                | auth = "Bearer …"
            Basic queries at 5 ops/s of GET /api/items | Basic queries at 5 ops/s of GET /api/items
            results/tmp/a and ./usr/bin and ~/opt/x    | results/tmp/a and ./usr/bin and ~/opt/x
            """)
    void takesOutWhatIsPrivateAndNothingElse(String text, String expected) {
        assertThat(new Redaction(List.of()).text(text)).isEqualTo(expected);
        assertThat(new Redaction(List.of()).text(expected)).isEqualTo(expected);
    }

    @Test
    void keepsPathsApartThatEndAlike() {
        assertThat(new Redaction(List.of()).text("#!/usr/bin/env bash\n/opt/a/x/y/z /opt/b/x/y/z /opt/a/x/y/z"))
                .isEqualTo("#!/usr/bin/env bash\n…/x/y/z …2/x/y/z …/x/y/z");
    }
}
