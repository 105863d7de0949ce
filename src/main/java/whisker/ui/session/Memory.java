package whisker.ui.session;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Properties;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import tools.jackson.core.JacksonException;
import whisker.model.NaturalOrder;
import whisker.model.WhiskerException;
import whisker.workspace.SafeFile;

/** What the window remembers between starts, in a file of its own so that saving never waits for an import. */
public final class Memory {
    private static final String SEPARATOR = "\u001f";

    private final Properties values = new Properties();
    private final Path file;
    private final Executor background;
    private final AtomicBoolean changed = new AtomicBoolean();

    Memory(Path file, Executor background) {
        this.file = file;
        this.background = background;
        if (Files.exists(file)) {
            try (Reader in = Files.newBufferedReader(file)) {
                values.load(in);
            } catch (IOException | IllegalArgumentException e) {
                throw new WhiskerException(
                        "The window's settings in " + file
                                + " cannot be read. Move that file away; your builds are not in it.",
                        e);
            }
        }
    }

    /** The remembered value, or the usual one if there is none or it makes no sense. */
    public <T> T get(String key, Function<String, T> parse, T usual) {
        String text = values.getProperty(key);
        try {
            return text == null ? usual : parse.apply(text);
        } catch (IllegalArgumentException
                | IndexOutOfBoundsException
                | NoSuchElementException
                | JacksonException
                | WhiskerException _) {
            return usual;
        }
    }

    public void put(String key, String text) {
        if (!text.equals(values.setProperty(key, text))) {
            saveSoon();
        }
    }

    public void forget(String key) {
        values.remove(key);
        saveSoon();
    }

    /** What follows the prefix in each key that has it. */
    public List<String> keysAfter(String prefix) {
        return values.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .sorted(NaturalOrder.TEXT)
                .toList();
    }

    /** A property that starts as it was left, and is remembered whenever it changes. */
    public <T> ObjectProperty<T> property(String key, Function<String, T> parse, Function<T, String> write, T usual) {
        ObjectProperty<T> property = new SimpleObjectProperty<>(get(key, parse, usual));
        property.addListener((_, _, value) -> put(key, write.apply(value)));
        return property;
    }

    public ObjectProperty<String> text(String key) {
        return property(key, text -> text, text -> text, "");
    }

    public ObjectProperty<Boolean> flag(String key) {
        return property(key, Boolean::valueOf, String::valueOf, false);
    }

    public <E extends Enum<E>> ObjectProperty<E> choice(String key, E usual) {
        return property(key, name -> Enum.valueOf(usual.getDeclaringClass(), name), Enum::name, usual);
    }

    public static String joined(Collection<?> items) {
        return items.stream().map(String::valueOf).collect(joining(SEPARATOR));
    }

    public static List<String> split(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(SEPARATOR, -1));
    }

    /** Writes what has changed. */
    synchronized void save() {
        if (changed.getAndSet(false)) {
            SafeFile.writePrivately(file, out -> values.store(out, "Whisker's window"));
        }
    }

    private void saveSoon() {
        if (!changed.getAndSet(true)) {
            background.execute(this::save);
        }
    }
}
