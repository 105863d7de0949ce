package whisker.chart;

import static java.util.Objects.requireNonNullElse;

/**
 * How a chart is drawn, apart from what it shows.
 *
 * @param width in points
 * @param captioned whether it has its title and footnote, so that it stands alone
 */
public record Look(Palette palette, int width, int height, boolean captioned, View view) {
    /** The sizes that a chart is exported at. */
    public enum Size {
        DOCUMENT(860, 520),
        SLIDE(1120, 630),
        PULL_REQUEST(720, 440);

        private final int width;
        private final int height;

        Size(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    public static Look exported(Palette palette, Size size, View view) {
        return new Look(palette, size.width, size.height, true, view);
    }

    boolean isLogarithmic(boolean usually) {
        return requireNonNullElse(view.logarithmic(), usually);
    }
}
