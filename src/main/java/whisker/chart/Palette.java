package whisker.chart;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import whisker.model.BuildInfo;
import whisker.model.NaturalOrder;
import whisker.model.Verdict;

/** The colours of charts. Builds' colours stay apart for colour-blind readers. */
public record Palette(Color paper, Color ink, Color muted, Color grid, Color worse, Color better, List<Color> hues) {
    public static final Palette LIGHT = of(
            0xffffff, 0x1f2328, 0x656d76, 0xe8ebef, 0xcf222e, 0x1a7f37, 0x1f6fc5, 0xe07b00, 0x8250df, 0x00908c,
            0xc9529b, 0x7a6a1e);
    public static final Palette DARK = of(
            0x0d1117, 0xe6edf3, 0x8d96a0, 0x232a33, 0xf85149, 0x3fb950, 0x58a6ff, 0xf5a13c, 0xb48cff, 0x35c4be,
            0xf087c4, 0xc7b452);

    /** Which hue a stored build has. */
    public static int hueOf(BuildInfo build) {
        return Math.floorMod(build.id() - 1, LIGHT.hues.size());
    }

    /** Each build's own hue, or the next free one where two would be alike. Their order makes no difference. */
    public static List<Integer> huesOf(List<BuildInfo> builds) {
        Integer[] hues = new Integer[builds.size()];
        List<Integer> taken = new ArrayList<>();
        IntStream.range(0, builds.size())
                .boxed()
                .sorted(comparing(
                        builds::get, comparingLong(BuildInfo::id).thenComparing(BuildInfo::name, NaturalOrder.TEXT)))
                .forEach(place -> {
                    int hue = hueOf(builds.get(place));
                    while (taken.contains(hue) && taken.size() < LIGHT.hues.size()) {
                        hue = (hue + 1) % LIGHT.hues.size();
                    }
                    taken.add(hue);
                    hues[place] = hue;
                });
        return List.of(hues);
    }

    Color of(Verdict verdict) {
        return switch (verdict) {
            case FAILED, WORSE -> worse;
            case BETTER -> better;
            case POSSIBLY_WORSE -> faded(worse, 0.55);
            case POSSIBLY_BETTER -> faded(better, 0.55);
            case INCONCLUSIVE, SAME, UNTESTED, REMOVED, ADDED -> muted;
        };
    }

    static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
    }

    private static Palette of(int paper, int ink, int muted, int grid, int worse, int better, int... hues) {
        return new Palette(
                new Color(paper),
                new Color(ink),
                new Color(muted),
                new Color(grid),
                new Color(worse),
                new Color(better),
                Arrays.stream(hues).mapToObj(Color::new).toList());
    }
}
