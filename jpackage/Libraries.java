import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Platform;
import org.sqlite.util.OSInfo;

/** SQLite, JNA and zstd each carry a native library for every platform. */
final Pattern anyNative = Pattern.compile(".+/(lib)?(sqlitejdbc|jnidispatch|zstd-jni-.*)\\.(so|dll|dylib|jnilib|a)");

final Pattern notice = Pattern.compile("(?i)META-INF/.*(LICEN[CS]E|NOTICE)[^/]*(?<!\\.class)");
final String sqliteFolder = "org/sqlite/native/" + OSInfo.getNativeLibFolderPathForCurrentOS() + "/";
final String jnaFolder = "com/sun/jna/" + Platform.RESOURCE_PREFIX + "/";
final String zstdFolder = Platform.isWindows() ? "win/" : Platform.isMac() ? "darwin/" : "linux/";
final List<String> zstdMachines = Platform.isIntel() ? List.of("/amd64/", "/x86_64/") : List.of("/" + Platform.ARCH + "/");

/** Each licence or notice once, with all that it covers. */
final Map<String, Set<String>> covered = new LinkedHashMap<>();

/**
 * Copies the libraries into the app without other platforms' native code, and writes their licence notices.
 *
 * <p>Arguments: the folder of jars, Maven's list of their licences, and the app's folder.
 */
void main(String[] arguments) throws IOException {
    List<String> declared = Files.readAllLines(Path.of(arguments[1])).stream()
            .map(String::strip)
            .filter(line -> line.startsWith("("))
            .toList();
    Path app = Path.of(arguments[2]);
    Files.createDirectories(app.resolve("lib"));
    cover("Whisker, and each library under the Apache License", Files.readString(Path.of("LICENSE")));
    cover("The Inter typeface", Files.readString(Path.of("assets/fonts/OFL.txt")));
    for (Path jar : filesIn(Path.of(arguments[0]))) {
        repack(jar, app);
        addLicence(jar.getFileName().toString(), declared);
    }
    StringBuilder text = new StringBuilder("""
            Whisker comes with a Java runtime, under the GNU General Public License, version 2, with the Classpath Exception.
            Its notices are in its folder legal, and its source is at https://github.com/openjdk/jdk.

            It also comes with these libraries. Their licences and notices follow the list.

            """).append(String.join("\n", declared));
    covered.forEach((words, names) -> text.append("\n\n" + "=".repeat(80) + "\n" + String.join("\n", names) + "\n\n" + words));
    Files.writeString(app.resolve("THIRD-PARTY.txt"), text + "\n");
}

/** Entries are stored plain, so that classes load sooner and the installer can compress across jars. */
void repack(Path jar, Path app) throws IOException {
    try (ZipFile in = new ZipFile(jar.toFile());
            ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(
                    Files.newOutputStream(app.resolve("lib").resolve(jar.getFileName()))))) {
        for (ZipEntry entry : Collections.list(in.entries())) {
            String name = entry.getName();
            byte[] content = in.getInputStream(entry).readAllBytes();
            if (notice.matcher(name).matches()) {
                cover(jar.getFileName().toString(), new String(content, UTF_8));
            }
            if (name.startsWith(sqliteFolder) && !entry.isDirectory()) {
                // Every command needs it, so it is unpacked once and for all.
                Files.write(app.resolve(name.substring(sqliteFolder.length())), content);
            } else if (isNeeded(name)) {
                entry.setMethod(ZipEntry.STORED);
                entry.setCompressedSize(content.length);
                out.putNextEntry(entry);
                out.write(content);
            }
        }
    }
}

/** All is on the class path, where a module's descriptor would only mislead jdeps. */
boolean isNeeded(String name) {
    return anyNative.matcher(name).matches()
            ? name.startsWith(jnaFolder) || name.startsWith(zstdFolder) && zstdMachines.stream().anyMatch(name::contains)
            : !name.endsWith("module-info.class");
}

/** A library that neither carries its licence nor uses Whisker's needs a file in jpackage/licences. */
void addLicence(String jar, List<String> declared) throws IOException {
    for (Path licence : filesIn(Path.of("jpackage/licences"))) {
        if (jar.startsWith(licence.getFileName().toString().replace(".txt", "-"))) {
            cover(jar, Files.readString(licence));
        }
    }
    String artifact = ":" + jar.replaceFirst("-\\d.*", "") + ":";
    boolean apache = declared.stream().anyMatch(line -> line.contains(artifact) && line.matches("\\([^)]*Apache.*"));
    if (!apache && covered.values().stream().noneMatch(names -> names.contains(jar))) {
        throw new IllegalStateException(
                jar + " carries no licence. Put its text into jpackage/licences, in a file named as the jar starts.");
    }
}

void cover(String name, String text) {
    covered.computeIfAbsent(text.replace("\r", "").strip(), _ -> new LinkedHashSet<>()).add(name);
}

List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
        return files.sorted().toList();
    }
}
