package marbleswatch;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the rewritten copy of a Java program calls. README.md, beside this file, has the format of the events. */
public final class Watcher {
    private static final int[] MOST_ITEMS = {12, 12, 4, 2};
    private static final String NAMES = System.getenv().getOrDefault("MARBLES_NAMES", "");
    private static final int MOST = Integer.parseInt(System.getenv("MARBLES_MOST"));
    private static final int MOST_OF_A_NAME = Integer.parseInt(System.getenv("MARBLES_MOST_OF_A_NAME"));
    private static final Map<String, Watcher> ALL = new HashMap<>();
    private static OutputStream events;
    private static int total;
    private static int callingLine;

    private final String name;
    private final boolean isWanted;
    private int count;
    private int slot;
    private Object written;

    private Watcher(String name) {
        this.name = name;
        isWanted = NAMES.isEmpty() || NAMES.contains(" " + name + " ");
    }

    public static Watcher of(String name) {
        if (!ALL.containsKey(name)) {
            ALL.put(name, new Watcher(name));
        }
        return ALL.get(name);
    }

    public <T> T see(String kind, int line, int column, Object container, T value) {
        if (!isWanted || "put".equals(kind) && container instanceof Set && ((Set<?>) container).contains(value)) {
            return value;
        }
        if (++total > MOST) {
            Runtime.getRuntime().halt(0);
        }
        if (++count <= MOST_OF_A_NAME) {
            StringBuilder event = new StringBuilder("[\"").append(kind).append("\",\"").append(name).append("\",");
            event.append(line).append(',').append(column).append(',');
            event.append(System.identityHashCode(container)).append(',').append(slot).append(',');
            describe(value, 0, event);
            write(event.append("]\n").toString());
        }
        return value;
    }

    // A boxed number would change what `==` and a cast mean.

    public int see(String kind, int line, int column, Object container, int value) {
        return isWanted ? see(kind, line, column, container, Integer.valueOf(value)) : value;
    }

    public short see(String kind, int line, int column, Object container, short value) {
        return (short) see(kind, line, column, container, (int) value);
    }

    public byte see(String kind, int line, int column, Object container, byte value) {
        return (byte) see(kind, line, column, container, (int) value);
    }

    public char see(String kind, int line, int column, Object container, char value) {
        return value;
    }

    public long see(String kind, int line, int column, Object container, long value) {
        return value;
    }

    public boolean see(String kind, int line, int column, Object container, boolean value) {
        return value;
    }

    /** The index of the next event. */
    public int at(int index) {
        slot = index;
        return index;
    }

    /** An item of which the program is about to set a part. */
    public <T> T writing(T item) {
        written = item;
        return item;
    }

    public void wrote(int line, int column) {
        see("write", line, column, null, written);
    }

    /** Stands around the last argument of a call. */
    public static <T> T from(int line, T argument) {
        callingLine = line;
        return argument;
    }

    public void call(Object[] arguments) {
        see("call", callingLine, 0, null, arguments);
    }

    public void leave() {
        see("return", 0, 0, null, (Object) null);
    }

    /** It is not buffered, as the program may be ended at any time. */
    private static void write(String event) {
        try {
            if (events == null) {
                events = new FileOutputStream(System.getenv("MARBLES_EVENTS"), true);
            }
            events.write(event.getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void describe(Object value, int depth, StringBuilder out) {
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            out.append(value);
            return;
        }
        if (value instanceof char[][]) {
            describe(new int[][] {cellOf('R', (char[][]) value), cellOf('B', (char[][]) value)}, 0, out);
            return;
        }
        out.append("[null");
        if (value != null && depth < MOST_ITEMS.length) {
            List<?> items = itemsOf(value);
            for (Object item : items.size() <= MOST_ITEMS[depth] ? items : new ArrayList<>()) {
                describe(item, depth + 1, out.append(','));
            }
        }
        out.append(']');
    }

    private static int[] cellOf(char marble, char[][] rows) {
        for (int row = 0; row < rows.length; row++) {
            int column = rows[row] == null ? -1 : new String(rows[row]).indexOf(marble);
            if (column >= 0) {
                return new int[] {row, column};
            }
        }
        return new int[] {-1, -1};
    }

    private static List<?> itemsOf(Object value) {
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int at = 0; at < Math.min(Array.getLength(value), MOST_ITEMS[0] + 1); at++) {
                items.add(Array.get(value, at));
            }
        } else if (value instanceof Collection) {
            if (((Collection<?>) value).size() <= MOST_ITEMS[0]) {
                items.addAll((Collection<?>) value);
            }
        } else {
            // The fields of Java's own classes are closed, but for public ones such as those of `Point`.
            boolean isOwn = value.getClass().getClassLoader() != null;
            for (Field field : isOwn ? value.getClass().getDeclaredFields() : value.getClass().getFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    items.add(valueOf(field, value, isOwn));
                }
            }
        }
        return items;
    }

    private static Object valueOf(Field field, Object owner, boolean isOwn) {
        try {
            field.setAccessible(isOwn);
            return field.get(owner);
        } catch (IllegalAccessException error) {
            return null;
        }
    }
}
