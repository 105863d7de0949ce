package whisker.chart;

import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import whisker.model.FileType;

/** The kinds of file that a chart is saved as. */
public enum ImageType implements FileType {
    PNG,
    SVG,
    PDF;

    public static final double USUAL_SCALE = 2;

    /** The scale is a PNG's pixels for each point. */
    public void write(Chart chart, Look look, double scale, OutputStream out) throws IOException {
        switch (this) {
            case PNG -> {
                try (MemoryCacheImageOutputStream image = new MemoryCacheImageOutputStream(out)) {
                    ImageIO.write(chart.picture(look, scale).image(), "png", image);
                }
            }
            case SVG -> Svg.write(chart.layout(look), look, out);
            case PDF -> Pdf.write(chart.layout(look), look, out);
        }
    }
}
