// Logs for a traced program. The format is described in src/compare/trace/tracer.ts.
final class GridDpTrace {
    private static final int MAX_LINES = 20000;
    private static final int[] counts = new int[4096];

    static int mark(int site) {
        if (counts[site]++ < MAX_LINES) griddp.Harness.log(Integer.toString(site));
        return site;
    }

    /** Java has no comma operator. */
    static int after(Object first, int site) {
        return site;
    }

    // One for each primitive type, as boxing would change what == and overloads mean.
    static boolean trace(int site, boolean value, Object[] keys) { log(site, value, keys); return value; }
    static byte trace(int site, byte value, Object[] keys) { log(site, value, keys); return value; }
    static short trace(int site, short value, Object[] keys) { log(site, value, keys); return value; }
    static char trace(int site, char value, Object[] keys) { log(site, value, keys); return value; }
    static int trace(int site, int value, Object[] keys) { log(site, value, keys); return value; }
    static long trace(int site, long value, Object[] keys) { log(site, value, keys); return value; }
    static float trace(int site, float value, Object[] keys) { log(site, value, keys); return value; }
    static double trace(int site, double value, Object[] keys) { log(site, value, keys); return value; }
    static <T> T trace(int site, T value, Object[] keys) { log(site, value, keys); return value; }

    private static void log(int site, Object value, Object[] keys) {
        if (counts[site] >= MAX_LINES) return;
        counts[site]++;
        StringBuilder line = new StringBuilder().append(site).append(' ').append(word(value));
        for (Object key : keys) line.append(' ').append(word(key));
        griddp.Harness.log(line.toString());
    }

    private static Object word(Object value) {
        if (value instanceof Boolean) return (Boolean) value ? "1" : "0";
        return value instanceof Number ? value : "_";
    }
}
