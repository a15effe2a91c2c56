
// What grader_tracer.h does, for Java.
class GraderTracer {
    static final int MAX_KEYS = 40;
    static final java.util.Map<Object, java.util.Set<Object>> NOTED = new java.util.HashMap<>();
    static final StringBuilder LINE = new StringBuilder();
    static int site;
    static boolean isOff;

    static boolean open(int number, String written) {
        site = number;
        LINE.setLength(0);
        LINE.append("\n").append(number).append("\t[").append(written);
        return true;
    }

    static boolean see(Object value) {
        if (LINE.length() > 3000 || value == null) return true;
        if (value instanceof Number) {
            LINE.append(value).append(", ");
        } else if (value instanceof CharSequence || value instanceof Character) {
            LINE.append("b'");
            for (byte one : value.toString().getBytes(java.nio.charset.StandardCharsets.UTF_8)) {
                LINE.append("\\x").append(Integer.toHexString(one & 255 | 256).substring(1));
            }
            LINE.append("', ");
        } else if (value instanceof Iterable) {
            for (Object one : (Iterable<?>) value) see(one);
        } else if (value.getClass().isArray()) {
            for (int at = 0; at < java.lang.reflect.Array.getLength(value); at++) {
                see(java.lang.reflect.Array.get(value, at));
            }
        }
        return true;
    }

    static boolean then() {
        isOff = System.getenv("GRADER_OFF").contains(LINE.append("]\t"));
        LINE.append("[");
        return true;
    }

    static boolean close() {
        String line = LINE.append("]\n").toString();
        if (!NOTED.containsKey(site)) NOTED.put(site, new java.util.HashSet<>());
        if (NOTED.get(site).size() < MAX_KEYS && NOTED.get(site).add(line)) {
            String path = System.getenv("GRADER_NOTES");
            try (java.io.Writer notes = new java.io.FileWriter(path, true)) {
                notes.write(line);
            } catch (java.io.IOException error) {
                throw new java.io.UncheckedIOException(error);
            }
        }
        return !isOff;
    }

    static boolean same(int label, int value) { return label == value; }
    static boolean same(String label, String value) { return label.equals(value); }
    static int other(int label) { return -123456789; }
    static String other(String label) { return "\0"; }
    static int absent(int key) { return -123456789; }
    static long absent(long key) { return -123456789; }
    static char absent(char key) { return (char) -1; }
    static double absent(double key) { return Double.NaN; }
    static String absent(String key) { return "\0"; }
    static <T> T absent(T key) { return null; }
}
