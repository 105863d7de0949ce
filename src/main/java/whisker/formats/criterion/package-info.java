/** Criterion.rs, the Rust benchmark library. */
@NullMarked
package whisker.formats.criterion;

import org.jspecify.annotations.NullMarked;
