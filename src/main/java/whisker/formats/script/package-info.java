/** CSV and JSON that someone's own script wrote, understood from the names of their columns. */
@NullMarked
package whisker.formats.script;

import org.jspecify.annotations.NullMarked;
