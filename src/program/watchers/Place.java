package marbleswatch;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

/** A place in the source that reports. */
public final class Place {
    private static final int MOST_SETS_BETWEEN_SEARCHES = 1000;
    /** Each table's contents as last reported, by its number. Any other event of the table clears them. */
    private static final String[] CONTENTS = new String[1021];
    private static long roomForRemade = 4 << 20;

    final String name;
    final int line;
    final int column;
    final boolean isNamed;
    final boolean isASearch;
    // Of a function or a loop: how many are running, and its variables as they were last reported.
    long turns;
    int running;
    String[] variables;
    Object[] shown;

    /** The keys of the lookups that are under way. There are several in `memo[x] = solve(x - 1)`. */
    private final List<List<Object>> lookups = new ArrayList<>();
    private long events;
    private int endedSearches;
    private int shownTable;

    Place(String name, int line, int column) {
        this.name = name;
        this.line = line;
        this.column = column;
        String spaced = " ".concat(name).concat(" ");
        isNamed = Watcher.NAMES.isEmpty() || Watcher.NAMES.contains(spaced);
        isASearch = Watcher.SEARCHES.contains(spaced);
    }

    boolean isWanted() {
        return isNamed && (Watcher.HAS_DETAILS || events++ < Watcher.MOST_OF_A_PLACE);
    }

    void write(String kind, Object container, Object slot, Object value) {
        int id = System.identityHashCode(container);
        CONTENTS[id % CONTENTS.length] = null;
        Watcher.stopIf(false);
        Watcher.write(kind, name, line, column, id, slot, value);
    }

    public void showTable(Object table) {
        if (!Json.isATable(table)) {
            return;
        }
        int id = System.identityHashCode(table);
        boolean isLeftOut = Scope.isRemade && roomForRemade <= 0;
        String contents = isLeftOut ? "null" : Json.contents(table, 0, new StringBuilder()).toString();
        roomForRemade -= Scope.isRemade ? contents.length() + 1024 : 0;
        if (!(id == shownTable && contents.equals(CONTENTS[id % CONTENTS.length]))) {
            write("table", table, isLeftOut ? new ArrayList<>() : Json.sharedDepths(table), contents);
            CONTENTS[id % CONTENTS.length] = contents;
            shownTable = id;
        }
    }

    public void madeWithItems(Object container) {
        if (container instanceof Collection) {
            putAll(container, container, -((Collection<?>) container).size());
        }
    }

    /** Stands around a key, an argument, a call or an assignment, and gives its value back. */
    public <T> T see(String action, Object container, T value) {
        boolean needsAName = !Watcher.HAS_DETAILS || "index".equals(action) || "read".equals(action);
        if (needsAName && !isNamed || !Watcher.HAS_DETAILS && events >= Watcher.MOST_OF_A_PLACE) {
            return value;
        }
        if ("index".equals(action) || "firstKey".equals(action)) {
            lookups.add(new ArrayList<>());
        }
        if (container == null && !lookups.isEmpty()) {
            lookups.get(lookups.size() - 1).add(value);
        } else if (container != null) {
            act(action, container, lookups.isEmpty() ? new ArrayList<>() : lookups.remove(lookups.size() - 1), value);
        }
        return value;
    }

    // A boxed value would change what `==`, a cast and an overloaded method mean.

    public int see(String action, Object container, int value) {
        return see(action, container, Integer.valueOf(value));
    }

    public long see(String action, Object container, long value) {
        return see(action, container, Long.valueOf(value));
    }

    public short see(String action, Object container, short value) {
        return see(action, container, Short.valueOf(value));
    }

    public byte see(String action, Object container, byte value) {
        return see(action, container, Byte.valueOf(value));
    }

    public char see(String action, Object container, char value) {
        return see(action, container, Character.valueOf(value));
    }

    public boolean see(String action, Object container, boolean value) {
        return see(action, container, Boolean.valueOf(value));
    }

    public float see(String action, Object container, float value) {
        return see(action, container, Float.valueOf(value));
    }

    public double see(String action, Object container, double value) {
        return see(action, container, Double.valueOf(value));
    }

    private void act(String action, Object container, List<Object> keys, Object value) {
        switch (action) {
            case "put": case "front": case "push":
                put("push".equals(action) && container instanceof Deque ? "front" : action, container, value, 0);
                break;
            case "addAll":
                putAll(container, value, 0);
                break;
            case "take":
                // `remove` of an object gives whether it was there.
                if (container instanceof Collection && value != null && !(value instanceof Boolean)) {
                    report(action, container, 0, value, true);
                }
                break;
            case "each": case "read": case "write":
                Object slot = !keys.isEmpty() && keys.get(0) instanceof Integer ? keys.get(0) : 0;
                report(action, container, slot, "write".equals(action) ? itemAt(container, keys) : value, false);
                break;
            default:
                if (Watcher.HAS_DETAILS) {
                    change(action, container, keys, value);
                } else {
                    events = Long.MAX_VALUE;
                }
        }
    }

    private void report(String kind, Object container, Object slot, Object item, boolean isOfAnyContainer) {
        if (isOfAnyContainer && Scope.openSearches > 0 || isWanted()) {
            write(kind, container, slot, Json.item(item, 0));
        }
    }

    /** Before the item, the container holds `more` items than it does now. */
    private void put(String end, Object container, Object item, int more) {
        boolean isASet = container instanceof Set;
        if (container instanceof Collection && !(isASet && more >= 0 && ((Set<?>) container).contains(item))) {
            String kind = container instanceof PriorityQueue ? "heap" : "front".equals(end) ? end : "put";
            report(kind, container, ((Collection<?>) container).size() + more, item, !isASet);
        }
    }

    private void putAll(Object container, Object items, int moreAtFirst) {
        if (items instanceof Collection) {
            int more = moreAtFirst;
            for (Object item : (Collection<?>) items) {
                put("put", container, item, more++);
            }
        }
    }

    /** An assignment is seen when it is over, and most methods before they run. */
    private void change(String action, Object table, List<Object> keys, Object value) {
        events = endedSearches == Scope.endedSearches ? events : 0;
        endedSearches = Scope.endedSearches;
        if (Scope.openSearches == 0 && events >= MOST_SETS_BETWEEN_SEARCHES) {
            return;
        }
        boolean isRemoved = "removeEntry".equals(action);
        boolean isAMember = isRemoved || "addEntry".equals(action);
        if (isAMember) {
            keys.add(value);
        }
        Object holder = itemAt(table, keys.subList(0, keys.size() - 1));
        Object old = itemAt(table, keys);
        boolean isChanged = isAMember ? (holder instanceof Set || holder instanceof Map) && isRemoved == (old != null)
            : Json.isATable(holder) && !("putIfAbsentEntry".equals(action) && old != null);
        if (isChanged) {
            events++;
            Object item = "set".equals(action) ? old : isRemoved ? null : isAMember ? Boolean.TRUE : value;
            write("set", table, Json.parts(keys, -1), Json.item(item, 1));
        }
    }

    /** It is null where there is none. */
    private static Object itemAt(Object table, List<Object> keys) {
        Object item = table;
        for (Object key : keys) {
            int index = key instanceof Number ? ((Number) key).intValue() : key instanceof Character ? (char) key : -1;
            boolean hasIndexes = item instanceof List || !(item instanceof Collection);
            if (item instanceof Map) {
                item = ((Map<?, ?>) item).get(key);
            } else if (item instanceof Set) {
                item = ((Set<?>) item).contains(key) ? Boolean.TRUE : null;
            } else if (!hasIndexes || index < 0 || index >= Json.length(item)) {
                return null;
            } else {
                item = item instanceof List ? ((List<?>) item).get(index) : Array.get(item, index);
            }
        }
        return item;
    }
}
