package whisker.formats;

import java.util.Set;

/** Knows files that quote results and are none, such as a README with a table from some earlier run. */
public final class Documents {
    private static final Set<String> EXTENSIONS = Set.of(
            "md",
            "markdown",
            "rst",
            "adoc",
            "html",
            "htm",
            "svg",
            "tex",
            "ipynb",
            "js",
            "ts",
            "py",
            "java",
            "kt",
            "scala",
            "go",
            "rs",
            "c",
            "cpp",
            "h",
            "sh",
            "r",
            "sql",
            "lua");

    private Documents() {}

    public static boolean isOne(Head head) {
        return EXTENSIONS.contains(PathText.extension(head.path()));
    }
}
