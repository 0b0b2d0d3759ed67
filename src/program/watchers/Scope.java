package marbleswatch;

import java.util.Arrays;
import java.util.Objects;

/** A call of a function, or a run of a loop. */
public final class Scope {
    static Scope innermost;
    static int openSearches;
    static int endedSearches;
    /** Whether the next tables have been changed whole within a search. */
    static boolean isRemade;

    private final Place place;
    private final Scope function;
    private final Scope outer = innermost;
    private final int firstLine;
    private Object[] values;
    private String part = "";
    private int line;
    private boolean isReported;
    private boolean isTesting;
    private boolean isOver;

    public Scope(Place ofFunction, int variables) {
        place = ofFunction;
        function = this;
        line = place.line;
        firstLine = outer == null ? 0 : outer.function.line;
        Watcher.step();
        if (Watcher.HAS_DETAILS) {
            Watcher.stopIf(place.isNamed && place.turns++ >= Watcher.MOST_OF_A_PLACE);
            values = new Object[variables];
            place.shown = place.shown == null ? new Object[variables] : place.shown;
            place.variables = place.variables == null ? new String[variables] : place.variables;
        }
        innermost = this;
    }

    public Scope(Place ofLoop, Scope within) {
        place = ofLoop;
        function = within;
        firstLine = place.line;
        function.line = place.line;
        isReported = place.isWanted();
        if (isReported) {
            place.write("enter", null, 0, null);
        }
        innermost = this;
    }

    public void calledWith(int arguments, Object[] given) {
        isReported = place.isWanted();
        if (isReported) {
            Watcher.write("call", place.name, firstLine, 0, 0, arguments, Json.parts(Arrays.asList(given), -1));
        }
    }

    public boolean remakes() {
        isRemade = openSearches > 0;
        return isRemade;
    }

    public boolean opensSearch() {
        isRemade = false;
        if (isReported && function == this) {
            reportValues();
        }
        if (place.isASearch && place.running++ == 0) {
            openSearches++;
        }
        return place.isASearch && (place.running == 1 || function != this);
    }

    public void fail() {
        isTesting = false;
        Watcher.thrownIn(function);
    }

    public void leave() {
        innermost = outer;
        // A function may have returned while a thread that it started runs on.
        if (isOver) {
            return;
        }
        isOver = true;
        if (isTesting) {
            function.tested(place.line, place.column, false);
        }
        if (isReported && function == this) {
            Watcher.write("return", place.name, firstLine, 0, 0, 0, null);
        } else if (isReported) {
            function.reportValues();
            Watcher.write("leave", place.name, firstLine, place.column, 0, 0, null);
        }
        if (place.isASearch && --place.running == 0) {
            openSearches--;
            endedSearches++;
        }
    }

    void endWith(String kind, String error) {
        if (error == null) {
            function.reportValues();
        }
        Watcher.write(kind, function.place.name, function.line, 0, 0, 0, error);
    }

    public boolean noteValue(int slot, String name, Object value) {
        if (Watcher.HAS_DETAILS) {
            place.variables[slot] = name;
            values[slot] = value instanceof Integer ? value : Json.variable(value);
        }
        return true;
    }

    void reportValues() {
        StringBuilder changes = null;
        for (int slot = 0; Watcher.HAS_DETAILS && slot < values.length; slot++) {
            if (!Objects.equals(values[slot], place.shown[slot])) {
                changes = changes == null ? new StringBuilder("[") : changes.append(',');
                Json.quote(place.variables[slot], changes).append(',').append(values[slot]);
                place.shown[slot] = values[slot];
            }
        }
        if (changes != null) {
            Watcher.write("values", place.name, 0, 0, 0, 0, changes.append(']'));
        }
    }

    public void atLine(int atLine, int column) {
        atPart(atLine, "");
        innermost = innermost == null ? this : innermost;
        Watcher.goesOn();
        if (openSearches > 0 && Watcher.linesLeft > 0) {
            Watcher.linesLeft--;
            Watcher.stopIf(false);
            reportValues();
            Watcher.write("line", place.name, line, column, 0, 0, null);
        }
    }

    public boolean atPart(int atLine, String source) {
        line = atLine;
        part = source;
        return true;
    }

    public void tested(int atLine, int column, boolean outcome) {
        if (openSearches > 0 && Watcher.linesLeft > 0) {
            Watcher.write("test", part, atLine, column, 0, 0, outcome);
        }
    }

    public boolean beforeTest() {
        function.atLine(place.line, place.column);
        isTesting = true;
        return true;
    }

    public void beginTurn() {
        if (isTesting) {
            function.tested(place.line, place.column, true);
        }
        isTesting = false;
        Watcher.step();
        if (Watcher.HAS_DETAILS && place.isNamed) {
            Watcher.stopIf(place.turns++ >= Watcher.MOST_OF_A_PLACE);
            function.reportValues();
            place.write("turn", null, 0, null);
        }
    }
}
