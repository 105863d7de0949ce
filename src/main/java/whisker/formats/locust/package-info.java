/** Locust, the load tool. */
@NullMarked
package whisker.formats.locust;

import org.jspecify.annotations.NullMarked;
