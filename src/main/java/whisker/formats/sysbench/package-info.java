/** sysbench. */
@NullMarked
package whisker.formats.sysbench;

import org.jspecify.annotations.NullMarked;
