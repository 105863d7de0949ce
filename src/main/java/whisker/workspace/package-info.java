/** The few services that both front ends call. They are synchronous, and take a Progress that can cancel them. */
@NullMarked
package whisker.workspace;

import org.jspecify.annotations.NullMarked;
