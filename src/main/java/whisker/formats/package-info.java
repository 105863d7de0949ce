/** Recognises result files by content and streams them to a sink. One sub-package for each tool. */
@NullMarked
package whisker.formats;

import org.jspecify.annotations.NullMarked;
