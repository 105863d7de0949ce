package whisker.cli;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import whisker.chart.ImageType;
import whisker.chart.Look;
import whisker.chart.Palette;
import whisker.chart.View;
import whisker.model.WhiskerException;

/** How an exported chart looks. */
final class LookOptions {
    @Option(
            names = "--size",
            paramLabel = "SIZE",
            order = 2,
            description = "document (default), slide or pull-request.")
    private String size = "document";

    @Option(names = "--dark", order = 2, description = "Draw on a dark ground.")
    private boolean dark;

    @Option(names = "--side-by-side", order = 3, description = "Give each build its own plot, on shared axes.")
    private boolean sideBySide;

    @Option(names = "--cumulative", order = 3, description = "Draw a distribution as a cumulative share.")
    private boolean cumulative;

    @Option(names = "--log", negatable = true, order = 3, description = "Whether the axis of values is logarithmic.")
    private @Nullable Boolean logarithmic;

    @Option(
            names = "--scale",
            paramLabel = "N",
            order = 2,
            description = "A PNG's pixels for each point, from 1 to 4. Default: 2.")
    private double scale = ImageType.USUAL_SCALE;

    double scale() {
        if (!(scale >= 1 && scale <= 4)) {
            throw new WhiskerException("--scale must be from 1 to 4.");
        }
        return scale;
    }

    Look look() {
        Look.Size chosen = Arrays.stream(Look.Size.values())
                .filter(known -> known.name().replace('_', '-').equalsIgnoreCase(size))
                .findFirst()
                .orElseThrow(
                        () -> new WhiskerException("'" + size + "' is no size. Use document, slide or pull-request."));
        return Look.exported(
                dark ? Palette.DARK : Palette.LIGHT, chosen, new View(sideBySide, cumulative, logarithmic, View.WHOLE));
    }
}
