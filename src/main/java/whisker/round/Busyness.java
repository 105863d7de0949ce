package whisker.round;

import whisker.text.Quantities;

/**
 * How busy the machine is, or may be. NaN is unknown, or no limit.
 *
 * @param load the share of all CPUs that other processes use
 * @param disk bytes a second, read and written
 */
record Busyness(double load, double disk) {
    /** How this breaks a limit, or empty. A limit on what cannot be measured is not kept. */
    String beyond(Busyness most) {
        if ((most.load > 0 && Double.isNaN(load)) || (most.disk > 0 && Double.isNaN(disk))) {
            return "the system does not report the load or disk traffic that the plan limits";
        }
        return load > most.load
                ? "its CPUs are " + Quantities.percent(load) + " busy and the plan allows "
                        + Quantities.setting(most.load)
                : disk > most.disk
                        ? "its disks move " + Quantities.bytes((long) disk) + "/s and the plan allows "
                                + Quantities.bytes((long) most.disk) + "/s"
                        : "";
    }
}
