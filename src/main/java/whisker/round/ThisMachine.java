package whisker.round;

import java.time.Duration;
import java.util.List;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;
import oshi.hardware.HWDiskStore;
import whisker.text.Quantities;

/** The real machine, through OSHI. */
final class ThisMachine implements Machine {
    private static final Duration MOMENT = Duration.ofMillis(500);

    private final SystemInfo info = new SystemInfo();
    private final CentralProcessor processor = info.getHardware().getProcessor();

    @Override
    public String hardware() {
        // To the nearest GiB, since what the kernel keeps for itself varies from boot to boot.
        long memory = Math.round(info.getHardware().getMemory().getTotal() / Math.pow(2, 30));
        return processor.getProcessorIdentifier().getName().strip() + ", " + Binaries.HOST + ", "
                + Quantities.count(processor.getPhysicalProcessorCount(), "core") + ", "
                + Quantities.count(processor.getLogicalProcessorCount(), "thread") + ", " + memory + " GiB";
    }

    @Override
    public String system() {
        return info.getOperatingSystem().getFamily() + " "
                + info.getOperatingSystem().getVersionInfo();
    }

    @Override
    public long openFiles() {
        return info.getOperatingSystem().getCurrentProcess().getSoftOpenFileLimit();
    }

    @Override
    public Busyness busyness() throws InterruptedException {
        double bytes = diskBytes();
        long[] ticks = processor.getSystemCpuLoadTicks();
        Duration own = ownCpuTime();
        long start = System.nanoTime();
        Thread.sleep(MOMENT);
        double nanos = (double) (System.nanoTime() - start);
        double ownShare = ownCpuTime().minus(own).toNanos() / nanos / processor.getLogicalProcessorCount();
        double load = processor.getSystemCpuLoadBetweenTicks(ticks) - ownShare;
        return new Busyness(Math.clamp(load, 0, 1), Math.max(0, diskBytes() - bytes) / nanos * 1e9);
    }

    private double diskBytes() {
        List<HWDiskStore> disks = info.getHardware().getDiskStores();
        return disks.isEmpty()
                ? Double.NaN
                : disks.stream()
                        .mapToDouble(disk -> (double) (disk.getReadBytes() + disk.getWriteBytes()))
                        .sum();
    }

    private static Duration ownCpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
