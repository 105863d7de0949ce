package whisker.model;

/** The direction in which a number improves. */
public enum Better {
    LOWER,
    HIGHER,
    /** A number such as an allocation rate, which rises when code gets faster and when it gets worse. */
    NEITHER
}
