package whisker.analysis;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out when first asked for, since most rows of a large comparison never are. Safe from any thread. */
public final class Later<T> {
    private @Nullable Supplier<T> maker;
    private @Nullable T value;

    Later(Supplier<T> maker) {
        this.maker = maker;
    }

    public static <T> Later<T> known(T value) {
        return new Later<>(() -> value);
    }

    synchronized T get() {
        if (maker != null) {
            value = maker.get();
            maker = null;
        }
        return requireNonNull(value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Later<?> that && get().equals(that.get());
    }

    @Override
    public int hashCode() {
        return get().hashCode();
    }
}
