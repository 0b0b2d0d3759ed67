package marbleswatch;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;

/**
 * Runs a copy that holds many edits, once for each, in one process.
 *
 * <p>Arguments: the folder of the classes, the main class, the board's file, and the edits' numbers. For each edit a
 * line of JSON is added to the events: what the copy printed, or null.
 */
public final class Trials {
    private static final int MOST_STEPS = 3_000_000;
    private static final Error ENDED_WELL = new Error();
    private static int chosen;
    private static int steps;

    /** Which edit is to run. Asking also counts a step, so that an endless loop is ended. */
    public static int edit() {
        if (++steps > MOST_STEPS) {
            exit(1);
        }
        return chosen;
    }

    /** In place of {@link System#exit}. It ends one run, and not the process. */
    public static void exit(int status) {
        throw status == 0 ? ENDED_WELL : new Error();
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        byte[] board = Files.readAllBytes(Paths.get(arguments[2]));
        try (PrintStream results = new PrintStream(new FileOutputStream(System.getenv("MARBLES_EVENTS"), true), true)) {
            for (int at = 3; at < arguments.length; at++) {
                ByteArrayOutputStream printed = new ByteArrayOutputStream();
                chosen = Integer.parseInt(arguments[at]);
                steps = 0;
                System.setIn(new ByteArrayInputStream(board));
                System.setOut(new PrintStream(printed, true));
                System.setErr(new PrintStream(new ByteArrayOutputStream()));
                boolean endedWell = run(classes, arguments[1]);
                String text = printed.toString("UTF-8").replaceAll("[\\p{Cntrl}\"\\\\&&[^\n]]|[^\\p{ASCII}]", " ");
                results.println(endedWell ? '"' + text.replace("\n", "\\n") + '"' : "null");
            }
        }
    }

    /** From Java 25 on, `main` need not be static, and need not take arguments. */
    private static void start(Class<?> program) throws ReflectiveOperationException {
        Method main;
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            main = program.getDeclaredMethod("main");
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** The classes are loaded anew, so that their static fields start afresh. */
    private static boolean run(URL[] classes, String name) throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = new URLClassLoader(classes, null) {
            @Override
            protected Class<?> findClass(String wanted) throws ClassNotFoundException {
                return wanted.equals(Trials.class.getName()) ? Trials.class : super.findClass(wanted);
            }
        }) {
            start(loader.loadClass(name));
            return true;
        } catch (InvocationTargetException failure) {
            return failure.getCause() == ENDED_WELL;
        } catch (Error failure) {
            return false;
        }
    }
}
