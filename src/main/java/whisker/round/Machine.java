package whisker.round;

/** The computer that a round runs on. */
interface Machine {
    /** Its processor and memory, with no name or serial number. */
    String hardware();

    String system();

    /** The limit that a command inherits. */
    long openFiles();

    /** Watches for a moment. */
    Busyness busyness() throws InterruptedException;
}
