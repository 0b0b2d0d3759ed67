package marbleswatch;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Writes the events of a rewritten copy of a Java program. README.md, beside this file, has their format. */
public final class Watcher extends Thread implements Thread.UncaughtExceptionHandler {
    static final String NAMES = setting("MARBLES_NAMES");
    static final String SEARCHES = setting("MARBLES_SEARCHES");
    static final boolean HAS_DETAILS = !SEARCHES.trim().isEmpty();
    static final long MOST_OF_A_PLACE = limit("MARBLES_MOST_OF_A_PLACE");
    static long linesLeft = limit("MARBLES_MOST_LINES");

    private static final int STEPS_TO_A_FLUSH = 4096;
    private static final int CHARACTERS_TO_A_FLUSH = 1 << 16;
    private static final Place[] PLACES = new Place[1 << 16];
    private static final StringBuilder BUFFER = new StringBuilder();
    private static long eventsLeft = limit("MARBLES_MOST_EVENTS");
    private static long bytesLeft = limit("MARBLES_MOST_BYTES");
    private static long stepsLeft = limit("MARBLES_MOST_STEPS");
    /** While an exception is on its way out: the function that threw it, and how long the buffer was then. */
    private static Scope thrower;
    private static int beforeTheThrow;

    static {
        Runtime.getRuntime().addShutdownHook(new Watcher());
        Thread.setDefaultUncaughtExceptionHandler(new Watcher());
    }

    private static String setting(String name) {
        return System.getenv().getOrDefault(name, "");
    }

    private static long limit(String name) {
        return setting(name).isEmpty() ? Long.MAX_VALUE : Long.parseLong(setting(name));
    }

    public static Place placeAt(int number, String name, int line, int column) {
        if (PLACES[number % PLACES.length] == null) {
            PLACES[number % PLACES.length] = new Place(name, line, column);
        }
        return PLACES[number % PLACES.length];
    }

    /** The slot and the value are JSON. */
    static synchronized void write(String kind, String name, int line, int column, int id, Object slot, Object value) {
        int start = BUFFER.length();
        Json.quote(name, BUFFER.append("[\"").append(kind).append("\","));
        BUFFER.append(',').append(line).append(',').append(column).append(',').append(id);
        BUFFER.append(',').append(slot).append(',').append(value).append("]\n");
        eventsLeft--;
        bytesLeft -= BUFFER.length() - start;
        if (BUFFER.length() > CHARACTERS_TO_A_FLUSH && thrower == null) {
            flush();
        }
    }

    private static synchronized void flush() {
        try (OutputStream events = new FileOutputStream(setting("MARBLES_EVENTS"), true)) {
            events.write(BUFFER.toString().getBytes(StandardCharsets.UTF_8));
            BUFFER.setLength(0);
            beforeTheThrow = 0;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static void stopIf(boolean isOver) {
        if (isOver || eventsLeft <= 0 || bytesLeft <= 0) {
            end("stop", Scope.innermost, null);
            Runtime.getRuntime().halt(0);
        }
    }

    static void step() {
        stopIf(--stepsLeft < 0);
        if (stepsLeft % STEPS_TO_A_FLUSH == 0 && BUFFER.length() > 0) {
            flush();
        }
    }

    private static void end(String kind, Scope scope, String error) {
        if (scope == null) {
            write(kind, "", 0, 0, 0, 0, error);
        } else {
            scope.endWith(kind, error);
        }
        flush();
    }

    static void thrownIn(Scope function) {
        if (thrower == null) {
            function.reportValues();
            thrower = function;
            beforeTheThrow = BUFFER.length();
        }
    }

    static void goesOn() {
        thrower = null;
    }

    /** As in C++, a crash leaves no loop and no function: what was written on the way out is taken back. */
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        BUFFER.setLength(thrower == null ? BUFFER.length() : beforeTheThrow);
        end("crash", thrower, Json.quote(error.toString().split("\\R")[0], new StringBuilder()).toString());
        System.err.print("Exception in thread \"" + thread.getName() + "\" ");
        error.printStackTrace();
    }

    /** As the program ends. `System.exit` runs no `finally`. */
    @Override
    public void run() {
        while (Scope.innermost != null) {
            Scope.innermost.leave();
        }
        flush();
    }
}
