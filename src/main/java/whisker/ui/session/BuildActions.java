package whisker.ui.session;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import whisker.model.BuildInfo;
import whisker.model.Fact;
import whisker.model.LeftOut;
import whisker.workspace.Rescan;
import whisker.workspace.Selection;
import whisker.workspace.Workspace;

/** What a user can do to stored builds, from whichever screen. */
public record BuildActions(Session session) {
    public void rename(BuildInfo build, String name) {
        edit(
                "Renaming " + build.name(),
                workspace -> workspace.rename(build, name),
                "Renamed " + build.name() + " to " + name.strip() + ".",
                workspace -> workspace.rename(build, build.name()));
    }

    public void describe(BuildInfo build, Fact fact, String value) {
        session.write(
                "Saving " + build.name(),
                _ -> {
                    session.workspace().describe(build, Map.of(fact.key(), value.strip()));
                    return true;
                },
                _ -> {});
    }

    /** Has the screens read the builds again, once the edits before this are stored. */
    public void showEdits() {
        apply("Saving", _ -> {}, () -> {});
    }

    public void leaveOut(BuildInfo build, LeftOut run) {
        edit(
                "Leaving a run out",
                workspace -> workspace.leaveOut(build, run),
                "Left out " + run.label() + ".",
                workspace -> workspace.bringBack(build, run));
    }

    public void bringBack(BuildInfo build, LeftOut run) {
        edit(
                "Bringing a run back",
                workspace -> workspace.bringBack(build, run),
                run.label() + " counts again.",
                workspace -> workspace.leaveOut(build, run));
    }

    public void remove(List<BuildInfo> builds) {
        SavedComparison before = session.current().get();
        session.hide(builds);
        session.notices()
                .did(
                        "Removed " + (builds.size() == 1 ? builds.getFirst().name() : builds.size() + " builds") + ".",
                        () -> session.unhide(builds, before));
    }

    public void rescan(BuildInfo build) {
        SavedComparison before = session.current().get();
        session.write(
                "Rescanning " + build.name(), progress -> Rescan.of(session.workspace(), build, progress), result -> {
                    if (session.build(build.id()).isEmpty()) {
                        Selection old = before.selection();
                        List<Long> ids = old.builds().stream()
                                .map(id -> id == build.id() ? result.build().id() : id)
                                .toList();
                        session.change(new SavedComparison(
                                new Selection(ids, old.parameter(), old.turn(), old.series()), session.options()));
                    }
                    session.shownBuild().set(result.build().id());
                    session.notices().say(result.message());
                });
    }

    private void edit(String title, Consumer<Workspace> change, String done, Consumer<Workspace> undo) {
        apply(title, change, () -> session.notices().did(done, () -> apply("Undoing", undo, () -> {})));
    }

    private void apply(String title, Consumer<Workspace> change, Runnable then) {
        session.write(
                title,
                _ -> {
                    change.accept(session.workspace());
                    return true;
                },
                _ -> {
                    session.touch();
                    then.run();
                });
    }
}
