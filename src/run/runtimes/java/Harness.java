package griddp;

import com.sun.management.OperatingSystemMXBean;
import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Runs the program afresh for each case. The protocol is described in ../../wire.ts. It needs only Java 8. */
public final class Harness {
    private static final DataInputStream requests = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in), 1 << 16));
    private static final OutputStream replies = new FileOutputStream(FileDescriptor.out);
    private static final OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private static int logCap, keptBytes;
    /** Null between cases. */
    private static volatile Run run;

    /** One case. As a stream it takes what is printed, and keeps the two ends. */
    private static final class Run extends OutputStream {
        final long start = system.getProcessCpuTime();
        final ByteArrayOutputStream output = new ByteArrayOutputStream();
        final StringBuffer log = new StringBuffer();
        volatile long printed;
        volatile boolean exited;
        Throwable crash;

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (exited) return;
            printed += length;
            output.write(bytes, offset, length);
            if (output.size() <= 4 * keptBytes) return;
            byte[] all = output.toByteArray();
            output.reset();
            output.write(all, 0, keptBytes);
            output.write("\n...\n".getBytes(), 0, 5);
            output.write(all, all.length - keptBytes, keptBytes);
        }

        /** The first end counts. */
        synchronized void end(Throwable error) {
            if (exited) return;
            crash = error;
            exited = true;
        }
    }

    /** Unwinds a program that has called `System.exit`. */
    private static final class Exit extends Error {
        Exit(int status) {
            super("System.exit(" + status + ")");
        }

        @Override
        public String toString() {
            return getMessage();
        }
    }

    public static void exit(int status) {
        Exit exit = new Exit(status);
        run.end(status == 0 ? null : exit);
        throw exit;
    }

    /** These two stand in for streams that a program opens on `FileDescriptor.in` and `out`. */
    public static FileInputStream input() {
        InputStream input = System.in;
        return new FileInputStream(new FileDescriptor()) {
            @Override
            public int read() throws IOException {
                return input.read();
            }

            @Override
            public int read(byte[] bytes) throws IOException {
                return input.read(bytes);
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return input.read(bytes, offset, length);
            }

            @Override
            public int available() throws IOException {
                return input.available();
            }
        };
    }

    public static FileOutputStream output() {
        Run output = run;
        return new FileOutputStream(new FileDescriptor()) {
            @Override
            public void write(int value) {
                output.write(value);
            }

            @Override
            public void write(byte[] bytes) {
                output.write(bytes, 0, bytes.length);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                output.write(bytes, offset, length);
            }
        };
    }

    public static void log(String line) {
        if (run.log.length() < logCap) run.log.append(line).append('\n');
    }

    private static synchronized void reply(String kind, int line, byte[] text) throws IOException {
        boolean isTick = kind.equals("tick");
        if (isTick && run == null) return;
        byte[] log = (run == null || isTick ? "" : run.log.toString()).getBytes(StandardCharsets.UTF_8);
        long cpu = run == null ? 0 : (system.getProcessCpuTime() - run.start) / 1000;
        String header = "grid-dp " + kind + " " + cpu + " " + line + " " + (run == null ? 0 : run.printed) + " " + text.length + " " + log.length + "\n";
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        for (byte[] part : new byte[][] {header.getBytes(), text, log}) whole.write(part);
        whole.writeTo(replies);
        if (!isTick) run = null;
    }

    private static int lineOf(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace())
            if ("Solution.java".equals(frame.getFileName())) return Math.max(0, frame.getLineNumber());
        return 0;
    }

    private static void awaitThreads(ThreadGroup group) throws InterruptedException {
        for (boolean waited = true; waited && !run.exited; ) {
            waited = false;
            Thread[] threads = new Thread[group.activeCount() + 8];
            for (Thread thread : Arrays.copyOf(threads, group.enumerate(threads))) {
                if (thread == Thread.currentThread() || thread.isDaemon()) continue;
                thread.join(50);
                waited = true;
            }
        }
    }

    /** Replies with the outcome, and returns whether it went well. */
    private static boolean runCase(Launch launch, byte[] data, boolean isCall, boolean logsCall) throws Exception {
        Run current = new Run();
        System.setIn(new ByteArrayInputStream(isCall ? new byte[0] : data));
        System.setOut(isCall ? new Silence() : new PrintStream(current));
        run = current;
        String result = null;
        try {
            result = launch.run(ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN), logsCall);
        } catch (Throwable thrown) {
            while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) && thrown.getCause() != null)
                thrown = thrown.getCause();
            current.end(thrown);
            if (isCall && current.crash == null) current.crash = thrown;
        }
        if (!isCall) awaitThreads(Thread.currentThread().getThreadGroup());
        current.end(null);
        Throwable crash = current.crash;
        if (crash != null) reply("crashed", lineOf(crash), crash.toString().getBytes(StandardCharsets.UTF_8));
        else reply("returned", 0, isCall ? result.getBytes(StandardCharsets.UTF_8) : current.output.toByteArray());
        return crash == null;
    }

    private static long readInteger() throws IOException {
        return Long.reverseBytes(requests.readLong());
    }

    private static void tickForever() {
        try {
            for (;;) {
                Thread.sleep(50);
                try {
                    reply("tick", 0, new byte[0]);
                } catch (OutOfMemoryError full) {
                    // The program is about to get the same error.
                }
            }
        } catch (IOException | InterruptedException hostIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }

    public static void main(String[] arguments) throws Exception {
        boolean logsCall = Boolean.parseBoolean(arguments[0]), isCall = arguments.length > 5;
        logCap = Integer.parseInt(arguments[3]);
        keptBytes = Integer.parseInt(arguments[4]);
        Launch launch;
        try {
            launch = new Launch(isCall ? arguments[5] : null, Arrays.asList(arguments).subList(isCall ? 6 : 5, arguments.length));
        } catch (NoSuchMethodException missing) {
            reply("unbuilt", 0, missing.toString().getBytes(StandardCharsets.UTF_8));
            return;
        }
        Thread ticker = new Thread() {
            @Override
            public void run() {
                tickForever();
            }
        };
        ticker.setDaemon(true);
        ticker.start();
        Thread.setDefaultUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                if (run != null) run.end(error);
            }
        });
        System.setErr(new Silence());
        reply("ready", 0, new byte[0]);
        for (;;) {
            boolean well = true;
            for (long left = readInteger(); left > 0; left--) {
                byte[] data = new byte[(int) readInteger()];
                requests.readFully(data);
                well = well && runCase(launch, data, isCall, logsCall);
            }
        }
    }

    /** Drops what is printed to it. */
    private static final class Silence extends PrintStream {
        Silence() {
            super(new OutputStream() {
                @Override
                public void write(int value) {}

                @Override
                public void write(byte[] bytes, int offset, int length) {}
            });
        }
    }
}
