/** Opening results: the proposed builds, which can be corrected before anything is stored. */
@NullMarked
package whisker.ui.imports;

import org.jspecify.annotations.NullMarked;
