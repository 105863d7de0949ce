package whisker.formats.vegeta;

import java.io.IOException;
import whisker.formats.FileFormat;
import whisker.formats.Head;
import whisker.formats.PathText;
import whisker.formats.SourceFile;
import whisker.model.ResultSink;

/** vegeta's default output, in Go's own encoding. It is recognised only to say how to convert it. */
public final class VegetaGob implements FileFormat {
    @Override
    public String name() {
        return "vegeta binary results";
    }

    @Override
    public boolean recognises(Head head) {
        return head.has("\u0006Result\u0001") && head.has("\u0007Latency\u0001");
    }

    @Override
    public void read(SourceFile file, ResultSink sink) throws IOException {
        throw new IOException("it is in vegeta's binary form; convert it with 'vegeta encode --to csv "
                + PathText.fileName(file.path()) + " > results.csv'");
    }
}
