/** Percentiles, the bootstrap and tests: pure functions of primitive arrays, with fixed seeds. */
@NullMarked
package whisker.stats;

import org.jspecify.annotations.NullMarked;
