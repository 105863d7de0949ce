/** vegeta, the load tool. */
@NullMarked
package whisker.formats.vegeta;

import org.jspecify.annotations.NullMarked;
