import java.util.*;

/** Makes the problem's call. `call.rs` says what it reads, and it replies on standard output. */
public final class JudgeCall {
    private static Object[] judgeValues;

    private static Object judgeCall() throws Throwable {
        return judgeValueOf(() ->
            /* call */ null
        );
    }

    public static void main(String[] arguments) throws Throwable {
        java.io.PrintStream reply = new java.io.PrintStream(System.out, false, "UTF-8");
        System.setOut(System.err);
        String mode = judgeLine();
        judgeLine();
        if (mode.startsWith("audit ")) {
            judgeAudit(reply, System.nanoTime() + Long.parseLong(mode.substring(6)) * 1000000000L);
        } else {
            judgeValues = judgeParse(judgeLine());
            java.util.List<String> lines = new java.util.ArrayList<>();
            judgeFlatten(judgeCall(), lines);
            reply.print("text\n" + String.join("\n", lines));
        }
        reply.flush();
        // Whatever the program has left running is no part of the answer.
        System.exit(0);
    }

    private interface JudgeValued { Object get() throws Throwable; }

    private interface JudgeVoid { void run() throws Throwable; }

    private static Object judgeValueOf(JudgeValued call) throws Throwable {
        return call.get();
    }

    private static Object judgeValueOf(JudgeVoid call) throws Throwable {
        call.run();
        return null;
    }

    private static void judgeAudit(java.io.PrintStream reply, long end) throws java.io.IOException {
        StringBuilder values = new StringBuilder();
        String failure = "";
        for (String line = judgeLine(); !line.isEmpty() && System.nanoTime() < end; line = judgeLine()) {
            judgeValues = judgeParse(line);
            try {
                values.append(' ').append(judgeCall());
            } catch (Throwable error) {
                failure = "failed " + error.toString().replace('\n', ' ') + "\n";
                break;
            }
            if (values.length() > 1024) {
                reply.print("values" + values + "\n");
                values.setLength(0);
            }
        }
        reply.print("values " + values + "\n" + failure);
    }

    /** It takes no more of standard input than the line, since the rest is the program's. */
    private static String judgeLine() throws java.io.IOException {
        java.io.ByteArrayOutputStream line = new java.io.ByteArrayOutputStream();
        for (int next = System.in.read(); next >= 0 && next != '\n'; next = System.in.read()) {
            line.write(next);
        }
        return line.toString("UTF-8");
    }

    private static Object[] judgeParse(String line) {
        String[] fields = line.isEmpty() ? new String[0] : line.split("\t");
        Object[] values = new Object[fields.length];
        for (int at = 0; at < fields.length; at++) {
            String field = fields[at];
            if (field.startsWith("\"")) {
                values[at] = field.substring(1, field.length() - 1).replace("\\n", "\n");
            } else if (field.startsWith("[[")) {
                String[] rows = field.substring(2, field.length() - 2).replace("], [", ";").split(";");
                int[][] grid = new int[rows.length][];
                for (int row = 0; row < rows.length; row++) grid[row] = judgeNumbers(rows[row]);
                values[at] = grid;
            } else if (field.startsWith("[")) {
                values[at] = judgeNumbers(field.substring(1, field.length() - 1));
            } else {
                values[at] = Integer.valueOf(field);
            }
        }
        return values;
    }

    private static int[] judgeNumbers(String text) {
        String[] words = text.split(",");
        int[] numbers = new int[words.length];
        for (int at = 0; at < words.length; at++) numbers[at] = Integer.parseInt(words[at].trim());
        return numbers;
    }

    private static void judgeFlatten(Object value, java.util.List<String> lines) {
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) judgeFlatten(item, lines);
        } else if (value != null && value.getClass().isArray()) {
            for (int at = 0; at < java.lang.reflect.Array.getLength(value); at++) {
                judgeFlatten(java.lang.reflect.Array.get(value, at), lines);
            }
        } else {
            lines.add(value == null ? "None" : value.toString());
        }
    }
}
