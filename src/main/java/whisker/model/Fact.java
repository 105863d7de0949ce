package whisker.model;

/** What can be said of a build beyond its results. A build may also hold facts under keys of the user's own. */
public enum Fact {
    COMMIT("commit", "Commit"),
    BINARY("binary", "Binary hash"),
    MACHINE("machine", "Machine"),
    REGION("region", "Region"),
    TOPOLOGY("topology", "Topology"),
    CACHE("cache", "Cache state"),
    VERSIONS("versions", "Versions"),
    CONTROL("control", "Control series"),
    TAGS("tags", "Tags"),
    NOTES("notes", "Notes");

    /** The key of a fact that is "yes" where builds are settings of one binary on purpose. */
    public static final String SHARED_BINARY = "shared-binary";

    private final String key;
    private final String label;

    Fact(String key, String label) {
        this.key = key;
        this.label = label;
    }

    /** As whisker.yaml spells it. */
    public String key() {
        return key;
    }

    public String label() {
        return label;
    }
}
