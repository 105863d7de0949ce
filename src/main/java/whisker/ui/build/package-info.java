/** The Build screen, and the list of builds. */
@NullMarked
package whisker.ui.build;

import org.jspecify.annotations.NullMarked;
