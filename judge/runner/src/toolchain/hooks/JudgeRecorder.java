package judgewatch;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Reports the boards that a Java program holds, as `recorder.rs` describes. It uses no lambda and
 * joins no strings with a plus, since the first of each would double the time of a short run.
 */
public final class JudgeRecorder extends Thread {
    private static final String[] SETTINGS = System.getenv("JUDGE_WATCH").split(" ");
    private static final int ROWS = Integer.parseInt(SETTINGS[0]);
    private static final int COLUMNS = Integer.parseInt(SETTINGS[1]);
    private static final int BLANKS = Integer.parseInt(SETTINGS[2]);
    private static final int MOST_LOOKS = Integer.parseInt(SETTINGS[3]);
    private static final int CELLS = ROWS * COLUMNS;
    private static final int[] BASES = {10, 16, CELLS};
    private static final double LEAST_PACKED = Math.pow(CELLS, CELLS - BLANKS - 1);
    private static final long MOST_STEPS = 100_000_000;
    /** A place may have this many looks that find nothing new. Each that does wins two back. */
    private static final int SPARE_LOOKS = 24;
    /** The numbers beside a board are given only in the first so many looks at a place. */
    private static final int NUMBERED_LOOKS = 64;
    /** A board may lie this deep within a variable, and a holder may have this many parts. */
    private static final int DEEPEST = 3;
    private static final int MOST_PARTS = 16;
    private static final int CHARACTERS_A_WRITE = 1 << 16;
    private static final Object[] NOTHING = {};

    private static final Map<Class<?>, Field[]> OWN_FIELDS = new HashMap<>();
    private static final Map<Class<?>, Field[]> STATIC_FIELDS = new HashMap<>();
    private static final Set<Long> HISTORIES = new HashSet<>();
    private static final StringBuilder UNWRITTEN = new StringBuilder();
    private static Place[] places = new Place[256];
    private static long steps;
    private static int variables;

    static {
        Runtime.getRuntime().addShutdownHook(new JudgeRecorder());
    }

    /** One point between two statements. */
    private static final class Place {
        final Variable frame = new Variable();
        int number;
        String after;
        int looksLeft = MOST_LOOKS;
        int spareLooks = SPARE_LOOKS;
        boolean hasChanged;
    }

    /** A variable, or a part of one, as it is at one place. */
    private static final class Variable {
        final Map<Integer, Variable> parts = new HashMap<>();
        String path = "";
        int number = -1;
        long board;
        /** This is a hash of its path, and of all the boards that it has held. */
        long history;
        boolean isAnEcho;
    }

    public static boolean isOpen(int number) {
        if (++steps > MOST_STEPS) {
            UNWRITTEN.append("\n\1stop");
            flush();
            Runtime.getRuntime().halt(0);
        }
        Place place = number < places.length ? places[number] : null;
        return place == null || (place.looksLeft > 0 && place.spareLooks > 0);
    }

    public static synchronized void look(int number, String after, Object[] values) {
        if (number >= places.length) places = Arrays.copyOf(places, 2 * number);
        if (places[number] == null) places[number] = new Place();
        Place place = places[number];
        place.number = number;
        place.after = after;
        place.hasChanged = false;
        try {
            search(place, place.frame, new ArrayList<Object[]>(), values);
        } catch (ReflectiveOperationException | RuntimeException error) {
            // The program must run on as if nobody were watching.
            place.looksLeft = 0;
        }
        place.looksLeft--;
        place.spareLooks = Math.min(place.spareLooks + (place.hasChanged ? 2 : -1), SPARE_LOOKS);
        if (UNWRITTEN.length() > CHARACTERS_A_WRITE) flush();
    }

    /** This runs when the program has ended. */
    @Override
    public void run() {
        UNWRITTEN.append("\n\1end");
        flush();
    }

    /** `holders` has the parts of each value that leads to `values`. */
    private static void search(Place place, Variable holder, List<Object[]> holders, Object[] values)
            throws ReflectiveOperationException {
        holders.add(values);
        for (int position = 0; position < values.length; position++) {
            Object value = values[position];
            if (value == null) continue;
            long board = boardOf(value);
            if (board != 0) {
                report(place, partOf(holder, position), board, holders);
            } else if (holders.size() <= DEEPEST) {
                Object[] parts = partsOf(value);
                if (parts.length > 0) search(place, partOf(holder, position), holders, parts);
            }
        }
        holders.remove(holders.size() - 1);
    }

    private static Variable partOf(Variable holder, int position) {
        Variable part = holder.parts.get(position);
        if (part == null) {
            part = new Variable();
            part.path = new StringBuilder(holder.path).append('.').append(position).toString();
            part.history = part.path.hashCode();
            holder.parts.put(position, part);
        }
        return part;
    }

    private static void report(Place place, Variable variable, long board, List<Object[]> holders) {
        if (variable.board == board || variable.isAnEcho) return;
        boolean isNumbered = MOST_LOOKS - place.looksLeft < NUMBERED_LOOKS;
        variable.board = board;
        variable.history = (variable.history + board) * 0x9e3779b97f4a7c15L;
        variable.isAnEcho = !HISTORIES.add(variable.history) && !isNumbered;
        place.hasChanged = true;
        if (variable.number < 0) {
            variable.number = variables++;
            UNWRITTEN.append("\n\1v ").append(variable.number).append(' ').append(place.number);
            UNWRITTEN.append('/').append(variable.path).append(' ').append(place.after);
        }
        UNWRITTEN.append("\n\1s ").append(variable.number).append(' ');
        for (int cell = CELLS - 1; cell >= 0; cell--) {
            UNWRITTEN.append(Character.forDigit((int) (board >>> 4 * cell) & 15, 16));
        }
        if (!isNumbered) return;
        for (Object[] values : holders) {
            for (Object value : values) {
                boolean isANumber = value instanceof Number && isJavasOwn(value.getClass());
                UNWRITTEN.append(' ').append(isANumber ? value : "_");
            }
        }
    }

    private static synchronized void flush() {
        // The name of a file comes as its bytes, with a character for each.
        byte[] bytes = UNWRITTEN.append('\n').toString().getBytes(StandardCharsets.ISO_8859_1);
        UNWRITTEN.setLength(0);
        try {
            new FileOutputStream(FileDescriptor.err).write(bytes);
        } catch (IOException error) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Gives four bits for each tile, or 0 if the value is no board. */
    private static long boardOf(Object value) throws ReflectiveOperationException {
        if (value instanceof Integer || value instanceof Long) {
            return boardOfInteger(((Number) value).longValue());
        }
        int count = lengthOf(value);
        if (count == CELLS) return boardOfTiles(value, 0);
        if (count == ROWS) return boardOfRows(value, 0);
        // Some count their cells from 1, and leave the first empty.
        if (count == CELLS + 1) return orElse(boardOfTiles(value, 1), boardOfTiles(value, 0));
        if (count == ROWS + 1 || count == ROWS + 2) return boardOfRows(value, 1);
        if (value instanceof String && count > CELLS && count <= 8 * CELLS) {
            List<String> words = new ArrayList<>(Arrays.asList(((String) value).split("\\W+")));
            words.remove("");
            return words.size() == CELLS || words.size() == ROWS ? boardOf(words) : 0;
        }
        return 0;
    }

    private static long orElse(long board, long other) {
        return board != 0 ? board : other;
    }

    private static long boardOfInteger(long packed) {
        if (packed >= 0 && packed < LEAST_PACKED) return 0;
        for (int base : BASES) {
            long board = 0;
            long rest = packed;
            for (int cell = 0; cell < CELLS; cell++) {
                long tile = Long.remainderUnsigned(rest, base);
                board |= (tile < CELLS ? tile : 0) << 4 * cell;
                rest = Long.divideUnsigned(rest, base);
            }
            if (hasEveryTile(board)) return board;
        }
        return 0;
    }

    private static long boardOfTiles(Object tiles, int first) throws ReflectiveOperationException {
        long board = 0;
        for (int cell = 0; cell < CELLS; cell++) board = board << 4 | tileOf(itemOf(tiles, first + cell));
        return hasEveryTile(board) ? board : 0;
    }

    private static long boardOfRows(Object rows, int first) throws ReflectiveOperationException {
        long board = 0;
        for (int down = first; down < first + ROWS; down++) {
            Object row = itemOf(rows, down);
            if (lengthOf(row) < first + COLUMNS) return 0;
            for (int across = first; across < first + COLUMNS; across++) {
                board = board << 4 | tileOf(itemOf(row, across));
            }
        }
        return hasEveryTile(board) ? board : 0;
    }

    private static boolean hasEveryTile(long board) {
        int seen = 0;
        int blanks = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            long tile = board >>> 4 * cell & 15;
            seen |= 1 << tile;
            if (tile == 0) blanks++;
        }
        return blanks == BLANKS && seen == (1 << CELLS - BLANKS + 1) - 1;
    }

    /** Whatever is no tile is the blank. A tile that is an object has its number for its first part. */
    private static int tileOf(Object item) throws ReflectiveOperationException {
        if (item != null && !isJavasOwn(item.getClass())) {
            Object[] parts = partsOf(item);
            item = parts.length > 0 ? parts[0] : null;
        }
        int tile = 0;
        if (item instanceof Number && isJavasOwn(item.getClass())) tile = ((Number) item).intValue();
        if (item instanceof Character) tile = (Character) item;
        if (item instanceof String && ((String) item).length() == 1) tile = ((String) item).charAt(0);
        if (item instanceof String && ((String) item).length() == 2) {
            tile = 10 * (((String) item).charAt(0) - '0') + ((String) item).charAt(1) - '0';
        }
        if (tile >= '0') tile = Character.digit(tile, 16);
        return tile > 0 && tile < CELLS ? tile : 0;
    }

    /** It is 0 for what has no items. */
    private static int lengthOf(Object value) {
        if (value == null || !isJavasOwn(value.getClass())) return 0;
        if (value instanceof CharSequence) return ((CharSequence) value).length();
        if (value instanceof List) return ((List<?>) value).size();
        return value.getClass().isArray() ? Array.getLength(value) : 0;
    }

    private static Object itemOf(Object value, int index) {
        if (value instanceof CharSequence) return ((CharSequence) value).charAt(index);
        if (value instanceof List) return ((List<?>) value).get(index);
        return Array.get(value, index);
    }

    /** The methods of such a class can be called without running the program's own code. */
    private static boolean isJavasOwn(Class<?> type) {
        return type.isArray() || type.getClassLoader() == null;
    }

    /** Gives what a node, a class, or the ends of a list of nodes may hold. */
    private static Object[] partsOf(Object value) throws ReflectiveOperationException {
        if (value instanceof Class) return valuesOf(null, fieldsOf((Class<?>) value, STATIC_FIELDS));
        if (!isJavasOwn(value.getClass())) return valuesOf(value, fieldsOf(value.getClass(), OWN_FIELDS));
        if (value instanceof Map.Entry) {
            return new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()};
        }
        int count = value instanceof CharSequence ? 0 : lengthOf(value);
        if (count == 0) return value instanceof Queue ? new Object[] {((Queue<?>) value).peek()} : NOTHING;
        if (count > MOST_PARTS || value instanceof List) {
            return new Object[] {itemOf(value, 0), itemOf(value, count - 1)};
        }
        Object[] items = new Object[count];
        for (int index = 0; index < count; index++) items[index] = itemOf(value, index);
        return items;
    }

    private static Object[] valuesOf(Object owner, Field[] fields) throws ReflectiveOperationException {
        Object[] values = new Object[fields.length];
        for (int index = 0; index < fields.length; index++) values[index] = fields[index].get(owner);
        return values;
    }

    private static Field[] fieldsOf(Class<?> type, Map<Class<?>, Field[]> known) {
        if (known.containsKey(type)) return known.get(type);
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; !isJavasOwn(owner); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                // A node's parent is another variable's business.
                boolean isAParent = !isStatic && field.getType() == owner;
                if (isStatic != (known == STATIC_FIELDS) || isAParent || field.isSynthetic()) continue;
                field.setAccessible(true);
                fields.add(field);
            }
            if (owner.isInterface()) break;
        }
        known.put(type, fields.toArray(new Field[0]));
        return known.get(type);
    }
}
