/** k6, the load tool. */
@NullMarked
package whisker.formats.k6;

import org.jspecify.annotations.NullMarked;
