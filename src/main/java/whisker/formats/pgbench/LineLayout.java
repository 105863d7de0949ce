package whisker.formats.pgbench;

import static whisker.formats.Bytes.ANY_DIGIT;
import static whisker.formats.Bytes.TOPS;
import static whisker.formats.Bytes.ZEROS;
import static whisker.formats.Bytes.misfits;
import static whisker.formats.ParallelLines.word;

import whisker.formats.Bytes;
import whisker.model.Span;

/**
 * What a line of a per-transaction log nearly always shares with the one before: the length of its transaction number, its
 * second, and the length of its microseconds. Checking these is much quicker than finding them.
 *
 * <p>A line's tail runs from the space before its script to the byte after its microseconds. Three words cover it.
 */
final class LineLayout {
    static final int MOST_LINES = 250;

    // The words that hold a matched line. Digits are as Bytes.joined takes them.
    private static final int CLIENT = 0;
    private static final int TIME_DIGITS = 1;
    private static final int SCRIPT_DIGIT = 2;
    private static final int MICRO_DIGITS = 3;
    private static final int FURTHER = 4;
    private static final int WORDS = 6;

    private static final int EPOCH_DIGITS = 10;
    private static final int MOST_NUMBER_DIGITS = 15;
    private static final int MOST_MICRO_DIGITS = 6;
    /** Where the tail's middle word starts, which holds nothing that may change. */
    private static final int MIDDLE = 6;
    /** The slack that allows no difference. */
    private static final long EXACT = ~TOPS;

    private static final int DIGIT_AND_SPACE = '0' | ' ' << Byte.SIZE;
    /** The bit that a space has and no digit, once a zero's bits are turned over. */
    private static final long SPACES_NOT_DIGITS = 0x1010101010101010L;

    private final long[] words = new long[MOST_LINES * WORDS];
    private final int furtherColumns;
    private int matched;
    private int scripts;
    private int scriptTens;
    private int scriptShift;
    /** In microseconds. */
    private long second;
    /** With the space after it. */
    private int numberLength;

    private int tailLength = Long.BYTES;
    /** Whether the tail's last byte is the line feed, and rightly so. */
    private boolean endsLine;

    private long numberPattern;
    private long numberSlack;
    private long numberTops;
    private long scriptPattern;
    private long scriptSlack;
    private long middle;
    private long microPattern;
    /** Nothing fits until a line has been learnt. */
    private long microSlack = TOPS;

    LineLayout(int furtherColumns) {
        this.furtherColumns = furtherColumns;
    }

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
        int digits = Bytes.leadingDigits(word(bytes, micros));
        if (seconds == 0 || seconds >= Span.LATEST / 1_000_000 || digits == 0 || digits > MOST_MICRO_DIGITS) {
            return false;
        }
        learnNumber(time - number);
        learnScript(bytes, script, epoch);
        learnMicros(word(bytes, micros + digits + 1 - Long.BYTES), digits);
        second = seconds * 1_000_000;
        tailLength = micros + digits + 2 - script;
        endsLine = furtherColumns == 0 && bytes[micros + digits] == '\n';
        return true;
    }
    /**
     * Writes down the lines that have this layout, as many as there is room for, and returns where it stopped. Only the
     * time's length is looked for, so lines overlap in the processor. Joining digits as well would take more registers than
     * there are.
     */
    int match(byte[] bytes, int from, int to) {
        long[] words = this.words;
        int line = from;
        int at = 0;
        for (; at < MOST_LINES * WORDS && line < to; at += WORDS) {
            int number = afterClient(bytes, line, words, at);
            if (number < 0 || !hasNumber(bytes, number)) {
                break;
            }
            long time = word(bytes, number + numberLength) ^ ZEROS;
            int timeBits = Long.numberOfTrailingZeros(time & SPACES_NOT_DIGITS) & -Byte.SIZE;
            int tail = number + numberLength + (timeBits >>> 3);
            time <<= -timeBits;
            if ((misfits(time, 0, ANY_DIGIT) & TOPS) != 0) {
                break;
            }
            words[at + TIME_DIGITS] = time;
            long script = word(bytes, tail) ^ scriptPattern;
            if ((misfits(script, 0, scriptSlack) & TOPS) != 0 || word(bytes, tail + MIDDLE) != middle) {
                break;
            }
            words[at + SCRIPT_DIGIT] = script;
            int next = tail + tailLength;
            long micros = word(bytes, next - Long.BYTES) ^ microPattern;
            if ((misfits(micros, 0, microSlack) & TOPS) != 0
                    || (!endsLine && (next = afterRest(bytes, next - 1, words, at)) < 0)) {
                break;
            }
            words[at + MICRO_DIGITS] = micros << Byte.SIZE;
            line = next;
        }
        matched = at / WORDS;
        return line;
    }

    /** How many lines the last match took. The methods that read them count from 0. */
    int matched() {
        return matched;
    }

    /** One more than the highest script that may have matched. */
    int scripts() {
        return scripts;
    }

    long client(int line) {
        return words[line * WORDS + CLIENT];
    }

    int micros(int line) {
        return (int) Bytes.joined(words[line * WORDS + TIME_DIGITS]);
    }

    int script(int line) {
        return scriptTens + ((int) words[line * WORDS + SCRIPT_DIGIT] >>> scriptShift);
    }

    long end(int line) {
        return second + Bytes.joined(words[line * WORDS + MICRO_DIGITS]);
    }

    long further(int line, int column) {
        return words[line * WORDS + FURTHER + column];
    }

    /** Or -1. */
    private static int afterClient(byte[] bytes, int line, long[] words, int at) {
        long head = word(bytes, line);
        int only = (char) head ^ DIGIT_AND_SPACE;
        if (only <= 9) {
            words[at + CLIENT] = only;
            return line + 2;
        }
        int first = only & 0xff;
        int last = (char) (head >>> Byte.SIZE) ^ DIGIT_AND_SPACE;
        if (first <= 9 && last <= 9) {
            words[at + CLIENT] = 10L * first + last;
            return line + 3;
        }
        int digits = Bytes.leadingDigits(head);
        words[at + CLIENT] = Bytes.valueOf(head, digits);
        return digits > 0 && bytes[line + digits] == ' ' ? line + digits + 1 : -1;
    }

    private boolean hasNumber(byte[] bytes, int from) {
        long word = word(bytes, from);
        return numberLength <= Long.BYTES
                ? (misfits(word, numberPattern, numberSlack) & numberTops) == 0
                : Bytes.leadingDigits(word) == Long.BYTES
                        && (misfits(word(bytes, from + Long.BYTES), numberPattern, numberSlack) & numberTops) == 0;
    }

    /** Where the next line starts, or -1. */
    private int afterRest(byte[] bytes, int from, long[] words, int at) {
        int end = from;
        for (int column = 0; column < furtherColumns; column++) {
            long word = word(bytes, end + 1);
            int digits = Bytes.leadingDigits(word);
            if (bytes[end] != ' ' || digits == 0) {
                return -1;
            }
            words[at + FURTHER + column] = Bytes.valueOf(word, digits);
            end += 1 + digits;
        }
        return bytes[end] == '\n' ? end + 1 : bytes[end] == '\r' && bytes[end + 1] == '\n' ? end + 2 : -1;
    }

    /** The pattern is for the word that holds the number's space. */
    private void learnNumber(int length) {
        int space = Byte.SIZE * ((length - 1) % Long.BYTES);
        numberLength = length;
        numberPattern = ZEROS ^ ((long) ('0' ^ ' ') << space);
        numberSlack = ANY_DIGIT + (9L << space);
        numberTops = TOPS >>> (Long.SIZE - Byte.SIZE - space);
    }

    /** Only the script's last digit may change, and not beyond the highest script so far. */
    private void learnScript(byte[] bytes, int script, int epoch) {
        scriptShift = Byte.SIZE * (epoch - script - 1);
        scriptTens = scriptShift == Byte.SIZE ? 0 : 10 * (bytes[script] - '0');
        scriptPattern = word(bytes, script - 1) & ~(0x0fL << scriptShift);
        scripts = Math.max(scripts, scriptTens + bytes[epoch - 2] - '0' + 1);
        scriptSlack = EXACT - (Math.min(9L, scripts - 1 - scriptTens) << scriptShift);
        middle = word(bytes, script - 1 + MIDDLE);
    }

    /** The digits stand before the word's last byte. */
    private void learnMicros(long lastWord, int digits) {
        long places = -1L << (Long.SIZE - Byte.SIZE * digits) >>> Byte.SIZE;
        microPattern = (lastWord & ~places) | (ZEROS & places);
        microSlack = (EXACT & ~places) | (ANY_DIGIT & places);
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
