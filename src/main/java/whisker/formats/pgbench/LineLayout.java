package whisker.formats.pgbench;

import static whisker.formats.Bytes.ANY_DIGIT;
import static whisker.formats.Bytes.TOPS;
import static whisker.formats.Bytes.ZEROS;
import static whisker.formats.Bytes.misfits;

import whisker.formats.Bytes;
import whisker.formats.ParallelLines;
import whisker.model.Span;

/**
 * What a line of a per-transaction log nearly always shares with the one before: the length of its transaction number,
 * its second, and the length of its microseconds. Checking these is much quicker than finding them.
 */
final class LineLayout {
    private static final int EPOCH_DIGITS = 10;
    private static final int MOST_NUMBER_DIGITS = 15;
    private static final int MOST_MICRO_DIGITS = 6;

    /** The slack that allows no difference. */
    private static final long EXACT = ~TOPS;

    /** With the space after it. */
    int numberLength;

    /** The middle runs from the space before the script up to the microseconds. */
    int middleLength = Long.BYTES;

    int microDigits;

    /** In microseconds. */
    long second;

    private long numberPattern;
    private long numberSlack;
    private long numberTops;
    private long middlePattern;

    /** Nothing fits until a line has been learnt. */
    private long middleSlack = TOPS;

    private long middleEnd;
    private long microTops;
    private int scriptTens;
    private int scriptShift;

    /** Takes a line's layout. Returns false, and keeps the one that it had, for a line with none. */
    boolean learn(byte[] bytes, int line) {
        int number = afterDigitsAndSpace(bytes, line, Long.BYTES);
        int time = afterDigitsAndSpace(bytes, number, MOST_NUMBER_DIGITS);
        int script = afterDigitsAndSpace(bytes, time, Long.BYTES);
        int epoch = afterDigitsAndSpace(bytes, script, 2);
        int micros = afterDigitsAndSpace(bytes, epoch, EPOCH_DIGITS);
        if (micros != epoch + EPOCH_DIGITS + 1) {
            return false;
        }
        long seconds = Bytes.appendRange(0, bytes, epoch, micros - 1);
        int digits = Bytes.leadingDigits(ParallelLines.word(bytes, micros));
        if (seconds == 0 || seconds >= Span.LATEST / 1_000_000 || digits == 0 || digits > MOST_MICRO_DIGITS) {
            return false;
        }
        learnNumber(time - number);
        learnMiddle(bytes, script, epoch, micros);
        second = seconds * 1_000_000;
        microDigits = digits;
        microTops = TOPS >>> (Long.SIZE - Byte.SIZE * digits);
        return true;
    }

    boolean hasNumber(byte[] bytes, int from) {
        long word = ParallelLines.word(bytes, from);
        return numberLength <= Long.BYTES
                ? (misfits(word, numberPattern, numberSlack) & numberTops) == 0
                : Bytes.leadingDigits(word) == Long.BYTES
                        && (misfits(ParallelLines.word(bytes, from + Long.BYTES), numberPattern, numberSlack)
                                        & numberTops)
                                == 0;
    }

    /** Takes the first and the last word of a line's middle, and the word after it. */
    boolean hasMiddleAndMicros(long first, long last, long micros) {
        return ((misfits(first, middlePattern, middleSlack) & TOPS)
                        | (last ^ middleEnd)
                        | (misfits(micros, ZEROS, ANY_DIGIT) & microTops))
                == 0;
    }

    /** From the first word of a middle that fits. */
    int script(long first) {
        return scriptTens + ((int) (first >>> scriptShift) & 0x0f);
    }

    /** The pattern is for the word that holds the number's space. */
    private void learnNumber(int length) {
        int space = Byte.SIZE * ((length - 1) % Long.BYTES);
        numberLength = length;
        numberPattern = ZEROS ^ ((long) ('0' ^ ' ') << space);
        numberSlack = ANY_DIGIT + (9L << space);
        numberTops = TOPS >>> (Long.SIZE - Byte.SIZE - space);
    }

    /** Only the script's last digit may change. */
    private void learnMiddle(byte[] bytes, int script, int epoch, int micros) {
        middleLength = micros - script + 1;
        scriptShift = Byte.SIZE * (epoch - script - 1);
        scriptTens = scriptShift == Byte.SIZE ? 0 : 10 * (bytes[script] - '0');
        middlePattern = ParallelLines.word(bytes, script - 1) & ~(0x0fL << scriptShift);
        middleSlack = EXACT - (9L << scriptShift);
        middleEnd = ParallelLines.word(bytes, micros - Long.BYTES);
    }

    /** Or -1, also for -1. */
    private static int afterDigitsAndSpace(byte[] bytes, int from, int mostDigits) {
        int at = from;
        while (at >= 0 && bytes[at] >= '0' && bytes[at] <= '9') {
            at++;
        }
        return at > from && at - from <= mostDigits && bytes[at] == ' ' ? at + 1 : -1;
    }
}
