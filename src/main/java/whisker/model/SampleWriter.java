package whisker.model;

/** Takes samples from one thread. Several writers may add to one stream. Closing stores what is still buffered. */
public interface SampleWriter extends AutoCloseable {
    /** Opens a track, which the caller keeps for as long as it adds to that stream. */
    Track track(SampleStream stream);

    @Override
    void close();

    /** One writer's end of one stream. */
    interface Track {
        /**
         * Adds a sample, which is a success unless its {@link Column#OUTCOME} is then set.
         *
         * @param time when the operation ended, in microseconds from 0 to {@link Span#LATEST}; where there is no clock,
         *     any number in that range that rises through the run
         * @param value a finite number
         */
        void add(long time, double value);

        /** Adds a range of a batch's samples, with their columns. */
        void addAll(SampleBatch source, int from, int to);

        /** Sets a column of the last sample added. */
        void set(Column column, long value);
    }
}
