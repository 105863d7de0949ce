package shop;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The benchmarks behind the JMH files in sample-results. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class ShopBenchmark {
    private final int[] prices = new Random(1).ints(200, 100, 99_999).toArray();
    private final byte[] receipt = "1 x teapot 24.50\n".repeat(2000).getBytes(java.nio.charset.StandardCharsets.UTF_8);
    private final Set<Integer> discountCodes =
            Set.copyOf(IntStream.range(0, 500).boxed().toList());
    private int next;

    @State(Scope.Thread)
    public static class Catalog {
        @Param({"20", "200"})
        public int products;

        List<String> names;
        final Map<String, Integer> positions = new HashMap<>();

        @Setup
        public void fill() {
            names = IntStream.range(0, products).mapToObj(i -> "sku-" + i).toList();
            names.forEach(name -> positions.put(name, positions.size()));
        }
    }

    /** Slower after: String.format replaces concatenation. */
    @Benchmark
    public String formatPrice() {
        int cents = prices[next++ & 127];
        return ShopBuild.AFTER
                ? String.format(Locale.ROOT, "%d.%02d", cents / 100, cents % 100)
                : cents / 100 + (cents % 100 < 10 ? ".0" : ".") + cents % 100;
    }

    /** Faster after: a hash lookup replaces a scan. */
    @Benchmark
    public int findProduct(Catalog catalog) {
        String name = catalog.names.get((next++ & 0xffff) % catalog.products);
        return ShopBuild.AFTER ? catalog.positions.get(name) : catalog.names.indexOf(name);
    }

    /** Unchanged, but each JVM iterates an immutable set in its own order, so forks disagree. */
    @Benchmark
    public int matchDiscount() {
        int tried = 0;
        for (int code : discountCodes) {
            tried++;
            if (code == 250) {
                break;
            }
        }
        return tried;
    }

    /** Unchanged. */
    @Benchmark
    @BenchmarkMode(Mode.Throughput)
    @OutputTimeUnit(TimeUnit.SECONDS)
    public long checksumReceipt() {
        Adler32 checksum = new Adler32();
        checksum.update(receipt);
        return checksum.getValue();
    }

    /** Unchanged. */
    @Benchmark
    @OutputTimeUnit(TimeUnit.MICROSECONDS)
    public int[] sortByPrice() {
        int[] sorted = prices.clone();
        Arrays.sort(sorted);
        return sorted;
    }
}
