"""What runs a JUnit class. Part of the kit: standard library only, Python 3.8."""

from __future__ import annotations

import os
import re

CASES = "grader-cases.txt"  # in the working folder, with the ids of those to run, if not all
NAME = re.compile(r"\w*(Tests?|TestCase)|Test\w+")
SYSTEMS = "/usr/share/java"
JARS = """junit4 hamcrest hamcrest-core junit-jupiter-api junit-jupiter-engine junit-jupiter-params
    junit-platform-commons junit-platform-engine junit-platform-launcher opentest4j apiguardian-api
    univocity-parsers""".split()
SLOWER_START = 8  # than that of a program

# The program shares this JVM, and may print anything. So the first line is a key, from before any
# of it is loaded, and each event is numbered and sealed with that. kinds/junit_runs.py reads them.
EVENTS = r"""package grader;
import java.io.*;
import java.nio.file.*;
import java.security.*;
import java.util.*;
final class Events {
    private final PrintStream out;
    private final String key = Long.toHexString(new SecureRandom().nextLong());
    private final Stopwatch watch;  // It is slow to start, so a first try has none.
    private int count;
    private String last = "";
    final Set<String> wanted;
    Events() throws IOException {
        out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        out.print(key + "\n");
        System.setOut(System.err);
        Thread.currentThread().setUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
            public void uncaughtException(Thread thread, Throwable error) {
                failed(last.isEmpty() ? "broke" : "failed", last, error);
                end();
            }
        });
        wanted = new LinkedHashSet<>(Files.readAllLines(Paths.get("grader-cases.txt")));
        watch = wanted.isEmpty() ? null : new Stopwatch();
    }
    synchronized void tell(String... fields) {
        last = fields[0].equals("started") ? fields[1] : "";
        if (watch != null && fields[0].matches("started|entered")) watch.reset();
        StringBuilder line = new StringBuilder().append(count++);
        for (String one : fields) line.append('\t').append(one.replaceAll("[\t\r\n]", "\037"));
        try {
            byte[] bytes = line.toString().getBytes("UTF-8");
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(bytes);
            String seal = Base64.getEncoder().encodeToString(digest.digest(key.getBytes("UTF-8")));
            out.print("\n" + seal + " " + new String(bytes, "UTF-8") + "\n");
        } catch (IOException | GeneralSecurityException error) {
            throw new IllegalStateException(error);
        }
    }
    void failed(String event, String id, Throwable error) {
        String name = error.getClass().getName(), said = error.getMessage();
        if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            failed(event, id, error.getCause());
            return;
        }
        String own = String.valueOf(said).replaceFirst("(?s).* ==> ", "");  // JUnit's own words
        boolean isLate = name.endsWith(".TestTimedOutException")
            || name.equals("java.util.concurrent.TimeoutException")
            || own.matches("execution (timed out|exceeded).*");
        StringBuilder places = new StringBuilder();
        for (StackTraceElement frame : error.getStackTrace())
            places.append(frame.getFileName() + ":" + frame.getLineNumber() + " ");
        said = said == null ? "" : said.substring(0, Math.min(said.length(), 2000));
        String kind = isLate ? "late" : error instanceof AssertionError ? "assertion" : name;
        if (isLate && (watch == null || !watch.confirms(own))) kind = "delayed";
        tell(event, id, kind, said, places.toString());
        if (isLate) end();  // Its thread may still be running.
    }
    /* Tell which of these classes say that they equal what they cannot know. */
    void tryEquals(String[] names) throws Exception {
        Class<?> kind = Class.forName("sun.misc.Unsafe");
        java.lang.reflect.Field field = kind.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        for (int at = 1; at < names.length; at++) {
            try {
                Object blank = kind.getMethod("allocateInstance", Class.class)
                    .invoke(field.get(null), Class.forName(names[at]));
                if (blank.equals(new Object())) continue;
            } catch (Throwable error) {
                // It has looked at one of the two.
            }
            tell("passed", names[at]);
        }
        end();
    }
    void end() {
        tell("over", "");
        Runtime.getRuntime().halt(0);
    }
}
/* JUnit's timeouts go by the clock. This counts only CPU time and sleep, as our own limits do. */
final class Stopwatch extends Thread {
    private static final long TICK = 5000000;
    private final com.sun.management.OperatingSystemMXBean system =
        (com.sun.management.OperatingSystemMXBean)
            java.lang.management.ManagementFactory.getOperatingSystemMXBean();
    private final ThreadGroup theirs = Thread.currentThread().getThreadGroup();
    private volatile long asleep, cpuBefore;
    Stopwatch() {
        super(Thread.currentThread().getThreadGroup().getParent(), "stopwatch");
        setDaemon(true);
        start();
    }
    void reset() {
        asleep = 0;
        cpuBefore = system.getProcessCpuTime();
    }
    private boolean isWorking() {
        Thread[] all = new Thread[theirs.activeCount() + 8];
        for (int at = theirs.enumerate(all); at-- > 0; )
            if (all[at] != currentThread() && all[at].getState() == State.RUNNABLE) return true;
        return false;
    }
    @Override public void run() {
        for (long before = System.nanoTime(), now; ; before = now) {
            java.util.concurrent.locks.LockSupport.parkNanos(TICK);
            now = System.nanoTime();
            if (!isWorking()) asleep += now - before;
        }
    }
    /* Tell whether the case uses up the time that this message names. It may still be running. */
    boolean confirms(String said) {
        java.util.regex.Matcher limit = java.util.regex.Pattern
            .compile("time.*? (\\d{1,9}) (ms|millis|second|minute)").matcher(said);
        if (!limit.find()) return true;
        String name = limit.group(2);
        long unit = name.equals("minute") ? 60000 : name.equals("second") ? 1000 : 1;
        long allowed = Long.parseLong(limit.group(1)) * unit * 1000000;
        while (system.getProcessCpuTime() - cpuBefore + asleep < allowed) {
            if (!isWorking()) return false;
            java.util.concurrent.locks.LockSupport.parkNanos(TICK);
        }
        return true;
    }
}
"""
FOUR = r"""package grader;
import java.util.*;
import org.junit.runner.*;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.*;
public class JUnit4 {
    static void name(Description one, Map<Description, String> ids, Map<String, Integer> counts) {
        for (Description child : one.getChildren()) name(child, ids, counts);
        if (one.getMethodName() == null) return;
        String method = one.getMethodName(), bare = method.replaceFirst("(?s)\\[.*", "");
        String id = (one.getClassName() + "$").replaceFirst(".*?\\$", "").replace('$', '.') + bare;
        counts.put(id, counts.getOrDefault(id, 0) + 1);
        ids.put(one, bare.equals(method) ? id : id + "[" + counts.get(id) + "]");
    }
    public static void main(String[] words) throws Exception {
        final Events events = new Events();
        if (words.length > 1) events.tryEquals(words);
        Request all = Request.aClass(Class.forName(words[0], false, JUnit4.class.getClassLoader()));
        final Map<Description, String> ids = new HashMap<>();
        name(all.getRunner().getDescription(), ids, new HashMap<String, Integer>());
        JUnitCore core = new JUnitCore();
        core.addListener(new RunListener() {
            public void testStarted(Description one) { events.tell("started", id(one)); }
            public void testFinished(Description one) { events.tell("passed", id(one)); }
            public void testAssumptionFailure(Failure one) {
                events.tell("skipped", id(one.getDescription()));
            }
            public void testFailure(Failure one) {
                String id = id(one.getDescription());
                events.failed(id.isEmpty() ? "broke" : "failed", id, one.getException());
            }
            String id(Description one) {
                String id = ids.getOrDefault(one, "");
                return id.endsWith("initializationError") ? "" : id;
            }
        });
        boolean isBroken = ids.containsValue("initializationError");
        core.run(events.wanted.isEmpty() || isBroken ? all : all.filterWith(new Filter() {
            public String describe() { return ""; }
            public boolean shouldRun(Description one) {
                for (Description child : one.getChildren()) if (shouldRun(child)) return true;
                return events.wanted.contains(ids.get(one));
            }
        }));
        events.end();
    }
}
"""
FIVE = r"""package grader;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;
public class JUnit5 {
    public static void main(String[] words) throws Exception {
        final Events events = new Events();
        if (words.length > 1) events.tryEquals(words);
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
            .filters(EngineFilter.includeEngines("junit-jupiter"))
            .configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
        if (events.wanted.isEmpty()) request.selectors(DiscoverySelectors.selectClass(words[0]));
        for (String id : events.wanted) request.selectors(DiscoverySelectors.selectUniqueId(id));
        LauncherFactory.create().execute(request.build(), new TestExecutionListener() {
            public void executionStarted(TestIdentifier one) {
                events.tell(one.isTest() ? "started" : "entered", one.getUniqueId());
            }
            public void executionFinished(TestIdentifier one, TestExecutionResult result) {
                String id = one.getUniqueId(), status = result.getStatus().name();
                Throwable error = result.getThrowable().orElse(null);
                if (status.equals("FAILED"))
                    events.failed(one.isTest() ? "failed" : "broke", id, error);
                else if (one.isTest())
                    events.tell(status.equals("ABORTED") ? "skipped" : "passed", id);
            }
        });
        events.end();
    }
}
"""


def is_a_test_class(name: str, source: bytes) -> bool:
    stem = name.rpartition("/")[2].rpartition(".")[0]
    return bool(NAME.fullmatch(stem) and re.search(rb"\borg\.junit\b|\bjunit\.framework\b", source))


def runner_for(source: bytes) -> str:
    """Return the name of the class that runs this test."""
    return "JUnit5" if b"org.junit.jupiter" in source else "JUnit4"


def runner_sources(name: str) -> dict[str, bytes]:
    source = FIVE if name == "JUnit5" else FOUR
    return {"Events.java": EVENTS.encode(), f"{name}.java": source.encode()}


def system_jars() -> list[str]:
    return list(filter(os.path.exists, (f"{SYSTEMS}/{name}.jar" for name in JARS)))
