package whisker.model;

/**
 * What one independent execution measured for one series.
 *
 * @param fork which of its invocation's executions this is, from 1; 0 where an invocation is one execution
 * @param finished false if it was killed or gave up early
 * @param reported the tool's own figures, which are all there is for {@link Evidence.Reported}
 */
public record Run(Invocation invocation, int fork, boolean finished, Unit unit, Evidence evidence, Figures reported) {
    public Run withReported(Figures figures) {
        return new Run(invocation, fork, finished, unit, evidence, figures);
    }

    public String label() {
        return fork == 0 ? invocation.source() : invocation.source() + " fork " + fork;
    }
}
