/** The SQLite store: schema, migrations and packed samples. The only SQL. */
@NullMarked
package whisker.store;

import org.jspecify.annotations.NullMarked;
