package whisker.model;

import org.jspecify.annotations.Nullable;

/**
 * A series as a reader declares it.
 *
 * @param resolution the smallest difference that the tool records, in {@code unit}; 0 where it does not round
 * @param alias the name that the series would have if the files said less, such as {@code script 0}
 */
public record SeriesSpec(
        SeriesId id,
        Measure measure,
        Unit unit,
        Better better,
        double resolution,
        @Nullable String alias) {

    public static SeriesSpec of(SeriesId id, Measure measure, Unit unit, double resolution) {
        return new SeriesSpec(id, measure, unit, unit.naturalDirection(), resolution, null);
    }

    public SeriesSpec withBetter(Better direction) {
        return new SeriesSpec(id, measure, unit, direction, resolution, alias);
    }

    public SeriesSpec withId(SeriesId other) {
        return new SeriesSpec(other, measure, unit, better, resolution, null);
    }

    public SeriesSpec withAlias(String name) {
        return new SeriesSpec(id, measure, unit, better, resolution, name);
    }

    public SeriesSpec in(Unit other) {
        return new SeriesSpec(id, measure, other, better, resolution * unit.factorTo(other), alias);
    }
}
