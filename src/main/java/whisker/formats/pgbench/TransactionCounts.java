package whisker.formats.pgbench;

/** Totals over all the threads that read one run's logs. */
final class TransactionCounts {
    private long successes;
    private long others;
    private long highestClient;

    synchronized void add(long moreSuccesses, long moreOthers, long client) {
        successes += moreSuccesses;
        others += moreOthers;
        highestClient = Math.max(highestClient, client);
    }

    synchronized long successes() {
        return successes;
    }

    synchronized long lines() {
        return successes + others;
    }

    synchronized long clients() {
        return highestClient + 1;
    }
}
