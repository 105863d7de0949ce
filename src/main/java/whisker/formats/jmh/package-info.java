/** JMH, the Java microbenchmark harness. */
@NullMarked
package whisker.formats.jmh;

import org.jspecify.annotations.NullMarked;
