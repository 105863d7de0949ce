/** wrk, and its fork wrk2. */
@NullMarked
package whisker.formats.wrk;

import org.jspecify.annotations.NullMarked;
