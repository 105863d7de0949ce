/** The frame around the screens: the start page, menus, settings, theme and status bar. */
@NullMarked
package whisker.ui.shell;

import org.jspecify.annotations.NullMarked;
