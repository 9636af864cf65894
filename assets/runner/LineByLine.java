import java.io.FilterInputStream;
import java.io.IOException;

/**
 * Chalkbox's runners load this into a Java program, so that it gets its input as from a keyboard.
 * Otherwise the first of two Scanners would take all the lines, and the second would find none.
 */
public class LineByLine extends FilterInputStream {
    private LineByLine() {
        super(System.in);
    }

    public static void premain(String options) {
        System.setIn(new LineByLine());
    }

    @Override
    public int read(byte[] buffer, int start, int most) throws IOException {
        int count = 0;
        while (count < most) {
            int next = in.read();
            if (next < 0) {
                return count == 0 ? -1 : count;
            }
            buffer[start + count++] = (byte) next;
            if (next == '\n') {
                break;
            }
        }
        return count;
    }

    @Override
    public int available() {
        return 0;
    }
}
