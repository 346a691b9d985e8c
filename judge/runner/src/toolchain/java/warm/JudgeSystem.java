import java.io.InputStream;
import java.io.PrintStream;

/** What a warm case has in place of System. Each loads its own. */
public final class JudgeSystem {
    public static InputStream in;
    public static PrintStream out, err;
    public static java.util.function.IntConsumer judgeExit;

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void exit(int status) {
        judgeExit.accept(status);
        throw new Error();
    }

    public static long currentTimeMillis() {
        return System.currentTimeMillis();
    }

    public static long nanoTime() {
        return System.nanoTime();
    }

    public static String lineSeparator() {
        return System.lineSeparator();
    }

    public static void arraycopy(Object from, int start, Object to, int place, int length) {
        System.arraycopy(from, start, to, place, length);
    }
}
