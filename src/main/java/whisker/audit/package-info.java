/** The method checks: what a sceptical reviewer would ask of how the numbers were measured. */
@NullMarked
package whisker.audit;

import org.jspecify.annotations.NullMarked;
