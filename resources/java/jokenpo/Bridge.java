package jokenpo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.guisso.jankenpon.AbstractPlayer;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;

/**
 * Runs a Java bot. The arguments are a jar or a folder of class files, and optionally a class in it.
 * A JanKenPon player has the protocol spoken for it. Any other class speaks it from its main method.
 * With --list in place of a class, it prints the players' names, and runs none of them.
 *
 * <p>The bridge starts for every match, so the way to the first move avoids lambdas, streams and
 * regular expressions, each of which is slow the first time.
 */
public final class Bridge implements Thread.UncaughtExceptionHandler {
    private final PrintStream log = System.err; // The bot may replace System.err.
    private final BotClassLoader loader;

    private Bridge(BotClassLoader loader) {
        this.loader = loader;
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0 || arguments.length > 2) {
            System.err.println("Usage: java -jar jankenpon-bridge.jar JAR_OR_FOLDER [CLASS]");
            System.exit(2);
        }
        Bridge bridge = new Bridge(new BotClassLoader(new File(arguments[0])));
        Thread.currentThread().setContextClassLoader(bridge.loader);
        Thread.setDefaultUncaughtExceptionHandler(bridge);
        try {
            bridge.run(arguments.length == 2 ? arguments[1] : "");
        } catch (InvocationTargetException wrapper) {
            bridge.fail(wrapper.getCause());
        } catch (Throwable error) {
            bridge.fail(error);
        }
    }

    /** A bot may outlive one of its threads, unless that thread needed a newer Java. */
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (NewerApi.describe(error, loader) != null) {
            fail(error);
        }
        log.print("Exception in thread \"" + thread.getName() + "\" ");
        error.printStackTrace(log);
    }

    private void run(String className) throws IOException, ReflectiveOperationException {
        BotFinder finder = new BotFinder(loader);
        if (className.equals("--list")) {
            System.out.write(String.join("\n", finder.playerNames()).getBytes(UTF_8));
            System.out.flush();
            return;
        }
        Class<?> type = className.isEmpty() ? finder.first() : finder.named(className);
        if (AbstractPlayer.class.isAssignableFrom(type)) {
            runPlayer(type);
        } else {
            runMain(type);
        }
    }

    private void runPlayer(Class<?> type) throws IOException, ReflectiveOperationException {
        // Reserve standard input and output for the protocol. What the player prints goes to
        // standard error, which is the bot's log.
        InputStream fromHost = System.in;
        PrintStream toHost = System.out;
        System.setIn(InputStream.nullInputStream());
        System.setOut(log);
        if (Boolean.getBoolean("jokenpo.notes")) {
            toHost.println("#jokenpo convention jankenpon");
        }

        new PlayerSession((AbstractPlayer) create(type)).converse(fromHost, toHost);
        // A thread that the player started must not keep the process alive.
        Runtime.getRuntime().halt(0);
    }

    private static void runMain(Class<?> type) throws ReflectiveOperationException {
        Method main = BotFinder.mainMethod(type);
        main.setAccessible(true);
        Object receiver = Modifier.isStatic(main.getModifiers()) ? null : create(type);
        if (main.getParameterCount() == 0) {
            main.invoke(receiver);
        } else {
            main.invoke(receiver, (Object) new String[0]);
        }
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Prints the cause last, because the forfeit's message is made from the log's last line. */
    private void fail(Throwable error) {
        String newerApi = NewerApi.describe(error, loader);
        Throwable cause = Objects.requireNonNullElse(error.getCause(), error);
        synchronized (log) { // No other thread may print after this.
            error.printStackTrace(log);
            log.println(newerApi == null ? cause : "jokenpo: " + newerApi);
            Runtime.getRuntime().halt(1);
        }
    }
}
