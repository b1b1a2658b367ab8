package jokenpo;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the errors that a bot gets when it uses a part of Java that this version lacks. */
final class NewerApi {
    private static final int MOST_CAUSES = 20; // Causes can form a circle.
    private static final Pattern METHOD = Pattern.compile("([^\\s']+)\\.([^.(]+)\\(");
    private static final Pattern JDK_CLASS = Pattern.compile("(java|jdk)/\\S+");

    private NewerApi() {}

    /** Such as "needs Java 21 for java.util.List.getLast", or null for any other error. */
    static String describe(Throwable error, BotClassLoader loader) {
        int version = builtFor(loader);
        if (version <= Runtime.version().feature()) {
            return null;
        }
        Throwable cause = error;
        for (int depth = 0; cause != null && depth < MOST_CAUSES; depth++) {
            String api = missingApi(cause, loader);
            if (api != null) {
                return "needs Java " + version + " for " + api;
            }
            cause = cause.getCause();
        }
        return null;
    }

    /** A new JDK lets classes for an old Java use its API. Maven notes which JDK it was. */
    private static int builtFor(BotClassLoader loader) {
        if (loader.newestJava() > 0) {
            return loader.newestJava();
        }
        String jdk = loader.manifestValue("Build-Jdk-Spec");
        return jdk != null && jdk.matches("\\d{1,3}") ? Integer.parseInt(jdk) : 0;
    }

    private static String missingApi(Throwable error, ClassLoader loader) {
        String message = String.valueOf(error.getMessage());
        if (error instanceof NoClassDefFoundError && JDK_CLASS.matcher(message).matches()) {
            return message.replace('/', '.');
        }
        if (error instanceof NoSuchFieldError) {
            // Java 17 gives the field's name alone. Later ones end the message with it.
            return message.substring(message.lastIndexOf(' ') + 1).replace("'", "");
        }
        Matcher method = METHOD.matcher(message);
        if (error instanceof NoSuchMethodError && method.find()) {
            Class<?> owner = jdkAncestor(method.group(1), loader);
            return owner == null ? null : owner.getName() + "." + method.group(2);
        }
        return null;
    }

    /** The class itself if it is the JDK's, or the one that it extends, such as ArrayList. */
    private static Class<?> jdkAncestor(String name, ClassLoader loader) {
        try {
            Class<?> type = loader.loadClass(name);
            while (type != null && !type.getModule().isNamed()) {
                type = type.getSuperclass();
            }
            List<Class<?>> everybodys = List.of(Object.class, Enum.class, Record.class);
            return type == null || everybodys.contains(type) ? null : type;
        } catch (ClassNotFoundException | LinkageError unknown) {
            return null;
        }
    }
}
