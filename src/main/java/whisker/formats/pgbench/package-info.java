/** pgbench, PostgreSQL's benchmark tool. */
@NullMarked
package whisker.formats.pgbench;

import org.jspecify.annotations.NullMarked;
