import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/**
 * Runs a student's Java agent for the arena, given the full name of its class, which may be in a package.
 * src/cli/arena/adapter.rs describes what is said.
 */
public final class WumpusAdapter {
    private final Constructor<?> makeAgent;
    private final Method getAction;
    private Object agent;

    private WumpusAdapter(Class<?> student) throws NoSuchMethodException {
        Class<?> bit = boolean.class;
        makeAgent = student.getDeclaredConstructor();
        getAction = student.getMethod("getAction", bit, bit, bit, bit, bit);
        makeAgent.setAccessible(true);
        getAction.setAccessible(true);
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader questions = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream wire = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        // The student's printing and reading must not reach the arena.
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        try {
            WumpusAdapter adapter = new WumpusAdapter(Class.forName(arguments[0]));
            wire.println("ready");
            adapter.serve(questions, wire);
        } catch (ReflectiveOperationException | LinkageError error) {
            wire.println(described(error));
        }
        // A thread that the student left running would keep the program alive.
        System.exit(0);
    }

    private void serve(BufferedReader questions, PrintStream wire) throws IOException {
        for (String question = questions.readLine(); question != null; question = questions.readLine()) {
            String[] words = question.split(" ");
            if (words[0].equals("game")) {
                agent = null;
            } else if (words[0].equals("turn")) {
                wire.println(act(words[1]));
            }
        }
    }

    private String act(String bits) {
        try {
            if (agent == null) {
                agent = makeAgent.newInstance();
            }
            Object[] percepts = bits.chars().mapToObj(bit -> bit == '1').toArray();
            Object action = getAction.invoke(agent, percepts);
            // The course's Java engine crashes on null, where its Python one lets None pass.
            return action == null ? "!getAction returned null" : letter(action);
        } catch (ReflectiveOperationException error) {
            return described(error);
        }
    }

    /** An action's letter is the initial of its last word. */
    private static String letter(Object action) {
        return action instanceof Enum ? ((Enum<?>) action).name().replaceFirst("(?:.*_)?(.).*", "$1") : "?";
    }

    /** The error on one line, with the last place outside Java's own library that it passed. */
    private static String described(Throwable thrown) {
        boolean isWrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        Throwable error = isWrapped ? thrown.getCause() : thrown;
        String line = String.format("!%.200s", error.toString().replaceAll("\\s+", " "));
        for (StackTraceElement place : error.getStackTrace()) {
            if (place.getModuleName() == null) {
                return line + " (" + place.getFileName() + ", line " + place.getLineNumber() + ")";
            }
        }
        return line;
    }
}
