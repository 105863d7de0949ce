package whisker.model;

import static java.util.Objects.requireNonNullElse;

/** Which Whisker this is. */
public final class Version {
    private Version() {}

    /** Such as {@code Whisker 1.2.0}. */
    public static String text() {
        return "Whisker " + requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
