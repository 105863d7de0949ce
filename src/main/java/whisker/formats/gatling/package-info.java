/** Gatling, the load tool. */
@NullMarked
package whisker.formats.gatling;

import org.jspecify.annotations.NullMarked;
