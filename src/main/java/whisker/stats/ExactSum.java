package whisker.stats;

/** A sum of products in twice a double's precision, so that the order of its terms does not show in the result. */
public final class ExactSum {
    private double high;
    private double low;

    public void add(double value, double times) {
        double product = value * times;
        double sum = high + product;
        double taken = sum - high;
        low += (high - (sum - taken)) + (product - taken) + (times == 1 ? 0 : Math.fma(value, times, -product));
        high = sum;
    }

    public double value() {
        return high + low;
    }
}
