package whisker.ui.session;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** What the window last had to say, and the steps that can be undone. */
public final class Notices {
    private static final int MOST_STEPS = 100;

    /** A message. A failure stays until it is dismissed. */
    public record Notice(String text, boolean failure, boolean undoable) {
        public static final Notice NONE = new Notice("", false, false);
    }

    private final ObjectProperty<Notice> latest = new SimpleObjectProperty<>(Notice.NONE);
    private final ObservableList<Runnable> undoSteps = FXCollections.observableArrayList();

    public ReadOnlyObjectProperty<Notice> latest() {
        return latest;
    }

    public BooleanBinding nothingToUndo() {
        return Bindings.isEmpty(undoSteps);
    }

    public void say(String text) {
        latest.set(new Notice(text, false, false));
    }

    public void fail(String text) {
        latest.set(new Notice(text, !text.endsWith(" was cancelled."), false));
    }

    public void dismiss() {
        latest.set(Notice.NONE);
    }

    public void did(String text, Runnable undo) {
        if (undoSteps.size() == MOST_STEPS) {
            undoSteps.removeFirst();
        }
        undoSteps.add(undo);
        latest.set(new Notice(text, false, true));
    }

    public void undo() {
        if (!undoSteps.isEmpty()) {
            say("Undone.");
            undoSteps.removeLast().run();
        }
    }
}
