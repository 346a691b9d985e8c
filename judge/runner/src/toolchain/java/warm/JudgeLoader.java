import java.io.*;
import java.net.*;
import java.util.*;
import java.util.regex.Pattern;

/**
 * Loads one case's classes. It refuses any that names a part of Java's library through which something
 * could outlast the case or leave it: files, threads, reflection, properties and so on.
 */
final class JudgeLoader extends ClassLoader {
    private static final Pattern OF_JAVA = Pattern.compile("(\\[|(java|javax|jdk|sun|com/sun|org/(w3c|xml|ietf))/).*");
    /** Each is matched against Owner.member(descriptor. */
    private static final Pattern ALLOWED = Pattern.compile(
        "(\\[.*|java/(math/\\w+|nio/charset/StandardCharsets|(lang|util|io)/\\w*(Exception|Error)"
        + "|lang/(Object|String|StringBuilder|StringBuffer|CharSequence|Math|StrictMath|Number|Integer|Long|Short|Byte"
        + "|Double|Float|Boolean|Character|Comparable|Iterable|Enum|Record|AutoCloseable|Throwable|reflect/Array"
        + "|invoke/(LambdaMetafactory|StringConcatFactory)|runtime/(ObjectMethods|SwitchBootstraps))"
        + "|util/(function/\\w+|stream/\\w+|regex/\\w+|(Abstract|Array|Linked|Hash|LinkedHash|Tree|Sorted|Navigable|Priority|Bit)?"
        + "(List|Set|Map|Queue|Deque|Collection)(\\$\\w+)?|Collections|Arrays|Objects|Optional\\w*|Stack|Vector|Hashtable"
        + "|(List)?Iterator|Comparator|Scanner|StringTokenizer|StringJoiner|Random)"
        + "|io/((Buffered|ByteArray)?(In|Out)putStream|(Buffered|String|InputStream|OutputStream)?(Reader|Writer)"
        + "|Print(Stream|Writer)|StreamTokenizer)))\\..*"
        + "|java/lang/Class\\.(desiredAssertionStatus|getName|getSimpleName|isArray)\\(\\).*"
        + "|java/lang/System\\.(in|out|err|setOut|exit|currentTimeMillis|nanoTime|lineSeparator|arraycopy)[(L].*");
    private static final Pattern EXCEPTED = Pattern.compile(
        ".*\\.(parallel\\w*|intern|getInteger|getLong|getBoolean|getStackTrace)\\(.*"
        + "|java/io/Print\\w+\\.<init>\\(Ljava/lang/String;.*|java/util/stream/StreamSupport\\..*"
        // A hash table's order can rest on default hash codes, which differ from a cold start's.
        + "|java/util/(Hash)?(Map|Set|table)\\.(keySet|entrySet|values|keys|elements|iterator|forEach|stream|toArray)\\(.*"
        + "|java/lang/Object\\.hashCode\\(.*");
    /** By a constant's tag, the bytes that follow. Text has a length of its own. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final Map<String, byte[]> SCREENED = new HashMap<>();
    private static URLClassLoader classPath;

    volatile boolean hasRefused;

    JudgeLoader() {
        super(null);
    }

    static void setClassPath(String path) throws IOException {
        List<URL> places = new ArrayList<>();
        for (String place : path.split(File.pathSeparator)) places.add(new File(place).toURI().toURL());
        classPath = new URLClassLoader(places.toArray(new URL[0]), null);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            String file = name.replace('.', '/').concat(".class");
            if (!SCREENED.containsKey(name)) {
                boolean isOurs = name.equals("JudgeSystem");
                SCREENED.put(name, isOurs ? read(JudgeLoader.class.getResource(file)) : screened(read(classPath.findResource(file))));
            }
            byte[] code = SCREENED.get(name);
            return defineClass(name, code, 0, code.length);
        } catch (IOException | RuntimeException error) {
            hasRefused = true;
            throw new ClassNotFoundException(name, error);
        }
    }

    private static byte[] read(URL file) throws IOException {
        try (InputStream in = file.openStream()) {
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            byte[] some = new byte[8192];
            for (int count; (count = in.read(some)) > 0; ) all.write(some, 0, count);
            return all.toByteArray();
        }
    }

    /** The class, with JudgeSystem for System. All that it can call is among its constants. */
    private static byte[] screened(byte[] code) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(code));
        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(copy);
        out.writeLong(in.readLong());
        int count = in.readUnsignedShort();
        out.writeShort(count);
        String[] texts = new String[count];
        int[] tags = new int[count], first = new int[count], second = new int[count];
        for (int at = 1; at < count; at += SIZES[tags[at]] == 8 ? 2 : 1) {
            out.write(tags[at] = in.readUnsignedByte());
            if (tags[at] == 1) {
                texts[at] = in.readUTF();
                if (texts[at].equals("finalize") || texts[at].equals("JudgeSystem")) throw new IOException(texts[at]);
                out.writeUTF(texts[at].equals("java/lang/System") ? "JudgeSystem" : texts[at]);
                continue;
            }
            byte[] data = new byte[8];
            in.readFully(data, 0, SIZES[tags[at]]);
            out.write(data, 0, SIZES[tags[at]]);
            first[at] = (data[0] & 255) << 8 | data[1] & 255;
            second[at] = (data[2] & 255) << 8 | data[3] & 255;
        }
        for (int at = 1; at < count; at++) {
            // A field, a method, or a method of an interface.
            if (tags[at] < 9 || tags[at] > 11) continue;
            String owner = texts[first[first[at]]];
            String member = String.join("", owner, ".", texts[first[second[at]]], texts[second[second[at]]]);
            // A class of the program's may inherit one of the exceptions.
            if (EXCEPTED.matcher(member).matches() || OF_JAVA.matcher(owner).matches() && !ALLOWED.matcher(member).matches()) {
                throw new IOException(member);
            }
        }
        out.write(code, code.length - in.available(), in.available());
        return copy.toByteArray();
    }
}
