/** Walks folders, groups their files into a plan of builds, and runs that plan into the store. */
@NullMarked
package whisker.ingest;

import org.jspecify.annotations.NullMarked;
