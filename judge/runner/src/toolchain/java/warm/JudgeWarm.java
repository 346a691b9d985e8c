import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/**
 * Runs cases in turn, each with classes of its own, until one is not plainly within its limits.
 *
 * <p>JudgeWarm CLASS_PATH CLASS MILLISECONDS OUTPUT_BYTES. A line of input is a case's standard input
 * and its arguments. A line of output is its CPU nanoseconds, its standard output and its standard
 * error. Each text is an x and hexadecimal digits. The last line is "more" if all went well.
 */
public final class JudgeWarm implements Runnable {
    /** Far less than a cold case has, so that one which overflows there does here. */
    private static final long STACK_BYTES = 8 << 20;
    private static final long BATCH_NANOSECONDS = 5_000_000_000L;
    private static final com.sun.management.ThreadMXBean THREADS =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final JudgeLoader loader;
    private final String mainClass;
    private final String[] fields;
    private final int outputBytes;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream(), err = new ByteArrayOutputStream();
    private final PrintStream stdout = stream(out), stderr = stream(err);
    private boolean hasEnded;
    private volatile String reply;

    private JudgeWarm(JudgeLoader loader, String mainClass, String[] fields, int outputBytes) throws IOException {
        this.loader = loader;
        this.mainClass = mainClass;
        this.fields = fields;
        this.outputBytes = outputBytes;
    }

    public static void main(String[] options) throws Exception {
        JudgeLoader.setClassPath(options[0]);
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        long end = System.nanoTime() + BATCH_NANOSECONDS;
        for (String line; (line = cases.readLine()) != null && System.nanoTime() < end; ) {
            JudgeWarm one = new JudgeWarm(new JudgeLoader(), options[1], line.split(" "), Integer.parseInt(options[3]));
            Thread thread = new Thread(null, one, "main", STACK_BYTES);
            thread.start();
            thread.join(Long.parseLong(options[2]));
            if (thread.isAlive() || one.reply == null) Runtime.getRuntime().halt(0);
            System.out.println(one.reply);
        }
        System.out.println("more");
    }

    @Override
    public void run() {
        try {
            String[] arguments = new String[fields.length - 1];
            for (int at = 1; at < fields.length; at++) {
                arguments[at - 1] = new String(bytes(fields[at]), StandardCharsets.UTF_8);
            }
            Class<?> system = loader.loadClass("JudgeSystem");
            system.getField("in").set(null, new BufferedInputStream(new ByteArrayInputStream(bytes(fields[0]))));
            system.getField("out").set(null, stdout);
            system.getField("err").set(null, stderr);
            System.setErr(stderr);
            system.getField("judgeExit").set(null, new java.util.function.IntConsumer() {
                @Override
                public void accept(int status) {
                    end(status);
                }
            });
            Method main = Class.forName(mainClass, true, loader).getMethod("main", String[].class);
            main.setAccessible(true);
            if (main.getReturnType() != void.class) return;
            main.invoke(null, (Object) arguments);
            end(0);
        } catch (Throwable error) {
            // There is a reply only if it has called exit(0).
        }
    }

    /** Whatever the program does after this is not seen. */
    private void end(int status) {
        if (hasEnded) return;
        hasEnded = true;
        int flushed = out.size();
        stdout.flush();
        stderr.flush();
        long allocated = THREADS.getThreadAllocatedBytes(Thread.currentThread().getId());
        boolean isSmall = allocated >= 0 && allocated < Runtime.getRuntime().maxMemory() / 2
            && Math.max(out.size(), err.size()) <= outputBytes;
        if (status == 0 && isSmall && out.size() == flushed && !loader.hasRefused) {
            reply = new StringBuilder().append(THREADS.getCurrentThreadCpuTime())
                .append(hex(out.toByteArray())).append(hex(err.toByteArray())).toString();
        }
    }

    /** Buffered as Java's own are. */
    private static PrintStream stream(OutputStream sink) throws IOException {
        return new PrintStream(new BufferedOutputStream(sink), true, "UTF-8");
    }

    private static byte[] bytes(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) Integer.parseInt(hex.substring(1 + 2 * at, 3 + 2 * at), 16);
        }
        return bytes;
    }

    private static String hex(byte[] bytes) {
        StringBuilder hex = new StringBuilder(" x");
        for (byte next : bytes) hex.append(Character.forDigit(next >> 4 & 15, 16)).append(Character.forDigit(next & 15, 16));
        return hex.toString();
    }
}
