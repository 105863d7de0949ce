package whisker.ui.session;

import javafx.beans.value.ObservableValue;

/** Listens to several values at once. */
public final class Changes {
    private Changes() {}

    public static void onAny(Runnable action, ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.addListener((_, _, _) -> action.run());
        }
    }
}
