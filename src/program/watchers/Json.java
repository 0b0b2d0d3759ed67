package marbleswatch;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns any value into JSON: an item, a variable, or the contents of a table. */
final class Json {
    private static final int[] MOST_ITEMS = {12, 12, 4, 2};
    private static final int MOST_ROWS = 20;
    private static final int LONGEST_TEXT = 200;
    private static final int LONGEST_VARIABLE = 80;
    private static final int LONGEST_TEXT_VARIABLE = 40;
    private static final int DEEPEST_TABLE = 8;

    static StringBuilder quote(String text, StringBuilder out) {
        out.append('"');
        for (int at = 0; at < text.length(); at++) {
            char it = text.charAt(at);
            if (it >= ' ' && it != '"' && it != '\\') {
                out.append(it);
            } else {
                out.append(it < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(it));
            }
        }
        return out.append('"');
    }

    /** It is null unless the value is one. */
    private static String text(Object value) {
        if (value instanceof char[]) {
            int length = ((char[]) value).length;
            while (length > 0 && ((char[]) value)[length - 1] == 0) {
                length--;
            }
            return new String((char[]) value, 0, length);
        }
        boolean isAText = value instanceof CharSequence || value instanceof Character || value instanceof Enum;
        return isAText || value instanceof Number ? value.toString() : null;
    }

    static String item(Object value, int depth) {
        boolean isWhole = value instanceof Integer || value instanceof Long || value instanceof Short
            || value instanceof Byte;
        if (isWhole || value == null || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof CharSequence && ((CharSequence) value).length() > LONGEST_TEXT) {
            return "null";
        }
        String text = text(value);
        if (text != null) {
            return text.length() > LONGEST_TEXT ? "null" : quote(text, new StringBuilder()).toString();
        }
        Collection<?> parts = depth >= MOST_ITEMS.length ? null : length(value) >= 0 ? items(value) : fields(value);
        Object first = parts == null || parts.isEmpty() ? null : parts.iterator().next();
        boolean hasRows = first instanceof char[] || first instanceof String;
        return parts == null || parts.size() > (hasRows ? MOST_ROWS : MOST_ITEMS[depth]) ? "null" : parts(parts, depth);
    }

    static String parts(Collection<?> parts, int depth) {
        StringBuilder out = new StringBuilder("[");
        for (Object part : parts) {
            out.append(item(part, depth + 1)).append(',');
        }
        return close(out, "]").toString();
    }

    private static StringBuilder close(StringBuilder out, String brackets) {
        out.setLength(out.length() - (out.charAt(out.length() - 1) == ',' ? 1 : 0));
        return out.append(brackets);
    }

    /** It is null for what is too large to be one. */
    static String variable(Object value) {
        String json = value instanceof Collection || value instanceof Object[] ? "null" : item(value, 1);
        int most = json.charAt(0) == '"' ? LONGEST_TEXT_VARIABLE + 2 : LONGEST_VARIABLE;
        return json.length() > most || "null".equals(json) ? null : json;
    }

    /** Of an array or a collection, and otherwise -1. */
    static int length(Object value) {
        boolean isAnArray = value != null && value.getClass().isArray();
        return isAnArray ? Array.getLength(value) : value instanceof Collection ? ((Collection<?>) value).size() : -1;
    }

    private static Collection<?> items(Object list) {
        return list instanceof Collection ? (Collection<?>) list : new AbstractList<Object>() {
            @Override
            public Object get(int index) {
                return Array.get(list, index);
            }

            @Override
            public int size() {
                return Array.getLength(list);
            }
        };
    }

    /** The fields of Java's own classes are closed, but for public ones such as those of `Point`. */
    private static List<?> fields(Object value) {
        if (value instanceof Map.Entry) {
            return Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
        }
        List<Object> fields = new ArrayList<>();
        boolean isOwn = value.getClass().getClassLoader() == Json.class.getClassLoader();
        try {
            for (Field field : isOwn ? value.getClass().getDeclaredFields() : value.getClass().getFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(isOwn);
                    fields.add(field.get(value));
                }
            }
        } catch (IllegalAccessException closed) {
            return null;
        }
        return fields.isEmpty() || value.getClass().isSynthetic() ? null : fields;
    }

    static boolean isATable(Object value) {
        return length(value) >= 0 || value instanceof Map || value instanceof String;
    }

    static StringBuilder contents(Object table, int depth, StringBuilder out) {
        if (table instanceof String || table instanceof char[]) {
            return quote(text(table), out);
        } else if (!isATable(table) || depth > DEEPEST_TABLE) {
            return out.append(item(table, 1));
        } else if (table instanceof Set) {
            return out.append("{\"members\":").append(parts((Set<?>) table, -1)).append('}');
        } else if (table instanceof Map) {
            out.append("{\"entries\":[");
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) table).entrySet()) {
                out.append('[').append(item(entry.getKey(), 0)).append(',');
                contents(entry.getValue(), depth + 1, out).append("],");
            }
            return close(out, "]}");
        }
        Object array = table instanceof Collection ? ((Collection<?>) table).toArray() : table;
        int given = length(array);
        out.append("{\"length\":").append(given).append(",\"items\":[");
        while (given > 1 && Objects.deepEquals(Array.get(array, given - 1), Array.get(array, given - 2))) {
            given--;
        }
        for (int at = 0; at < given; at++) {
            contents(Array.get(array, at), depth + 1, out).append(',');
        }
        return close(out, "]}");
    }

    /** Those at which all rows are one object. A text cannot be changed, so it does not matter there. */
    static List<Integer> sharedDepths(Object table) {
        List<Integer> depths = new ArrayList<>();
        Object rows = table;
        for (int depth = 0; length(rows) > 0 && depth < DEEPEST_TABLE; depth++) {
            Object first = items(rows).iterator().next();
            boolean isShared = length(rows) > 1 && isATable(first) && !(first instanceof String);
            for (Object row : isShared ? items(rows) : depths) {
                isShared &= row == first;
            }
            if (isShared) {
                depths.add(depth);
            }
            rows = first;
        }
        return depths;
    }
}
