package whisker.analysis;

import java.util.Locale;

/** Where a row's expectation of run-to-run noise came from. The row's own runs refine it wherever it has several. */
public enum NoiseSource {
    TYPICAL("typical of measured benchmarks"),
    SUITE("learned from the other rows of this suite"),
    MEMORY("remembered from other stored builds"),
    STATED("as you stated it"),
    DETERMINISTIC("next to none, since this count repeats"),
    COUNTS("that of counting failures");

    private final String description;

    NoiseSource(String description) {
        this.description = description;
    }

    /** Completes "The noise expected between runs is". */
    public String description() {
        return description;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
