package whisker.chart;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import whisker.model.WhiskerException;

/** The kinds of file that a chart is saved as. */
public enum ImageType {
    PNG,
    SVG;

    private static final int PIXELS_A_POINT = 2;

    /** By the file's extension. */
    public static ImageType of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(type -> name.endsWith(type.extension()))
                .findFirst()
                .orElseThrow(() -> new WhiskerException("A chart's file must end in "
                        + Arrays.stream(values()).map(ImageType::extension).collect(joining(" or ")) + ", and " + file
                        + " does not."));
    }

    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    public void write(Chart chart, Look look, OutputStream out) throws IOException {
        switch (this) {
            case PNG -> {
                try (MemoryCacheImageOutputStream image = new MemoryCacheImageOutputStream(out)) {
                    ImageIO.write(chart.picture(look, PIXELS_A_POINT).image(), "png", image);
                }
            }
            case SVG -> Svg.write(chart.layout(look), look, out);
        }
    }
}
