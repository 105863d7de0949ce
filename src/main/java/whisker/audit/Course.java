package whisker.audit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import whisker.analysis.Settling;
import whisker.analysis.TimeWindow;
import whisker.model.Evidence;
import whisker.model.Unit;
import whisker.text.Quantities;

/** Whether runs reach a steady state. A planned ramp is neither warm-up nor drift. */
final class Course {
    static final Check WARM_UP = new Check(
            "warm-up",
            "Slow start",
            "The start is counted with the rest, and inflates the mean and the tail.",
            "Leave it out (--from auto), or warm up for longer.",
            "timeline",
            Course::warmUp);

    static final Check DRIFT = new Check(
            "drift",
            "Never settles",
            "Its numbers depend on how long it ran.",
            "Run until the level is flat, or find what builds up.",
            "timeline",
            Course::drift);

    private Course() {}

    private static void warmUp(Inquiry inquiry) {
        List<Inquiry.Item> slow = withCourse(inquiry)
                .filter(item -> course(item, inquiry).settled() > 0)
                .toList();
        TimeWindow window = inquiry.study().options().window();
        double trim = slow.stream()
                .mapToDouble(item -> course(item, inquiry).trim())
                .max()
                .orElse(0);
        inquiry.conclude(
                slow.stream()
                        .map(item -> {
                            Settling course = course(item, inquiry);
                            String until = course.clocked()
                                    ? "for its first " + Quantities.of(course.settled(), Unit.S)
                                    : item.series().evidence() == Evidence.Kind.SAMPLES
                                            ? "for its first " + Math.round(course.settled()) + "% of samples"
                                            : "up to iteration " + Math.round(course.settled());
                            return new Inquiry.Case(
                                    item,
                                    (course.clocked() ? 1e6 : 0) + course.slowStart(),
                                    "is " + Quantities.number(course.slowStart()) + " times as slow " + until);
                        })
                        .toList(),
                trim > 0 && window.from() >= 0 ? new TimeWindow(window.from() + trim, window.to()) : TimeWindow.WHOLE);
    }

    private static void drift(Inquiry inquiry) {
        inquiry.examine(withCourse(inquiry).toList(), item -> {
            double drift = course(item, inquiry).drift();
            String how = drift > 1
                    ? Quantities.percent(drift - 1) + " slower"
                    : Quantities.percent(1 / drift - 1) + " faster";
            return Optional.of(new Inquiry.Case(
                            item, Math.abs(Math.log(drift)), "gets steadily " + how + " through its runs"))
                    .filter(_ -> drift != 1);
        });
    }

    private static Stream<Inquiry.Item> withCourse(Inquiry inquiry) {
        Evidences seen = inquiry.seen();
        if (!seen.courses().isEmpty()) {
            inquiry.pass();
        }
        if (seen.principal().stream()
                .anyMatch(item -> !seen.courses().containsKey(item) && !Settling.isRamp(item.series()))) {
            inquiry.cannotTell("too few values over time");
        }
        return seen.principal().stream().filter(seen.courses()::containsKey);
    }

    private static Settling course(Inquiry.Item item, Inquiry inquiry) {
        return requireNonNull(inquiry.seen().courses().get(item));
    }
}
