package jokenpo;

import io.github.guisso.jankenpon.AbstractPlayer;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Decides which of a bot's classes to run, without running any. */
final class BotFinder {
    private final BotClassLoader loader;

    BotFinder(BotClassLoader loader) {
        this.loader = loader;
    }

    /** The package may be left out if only one class has that name. */
    Class<?> named(String name) throws IOException, ClassNotFoundException {
        List<String> matches = new ArrayList<>();
        for (String candidate : loader.classNames()) {
            if (candidate.equals(name)) {
                return loader.loadClass(name);
            }
            if (candidate.substring(candidate.lastIndexOf('.') + 1).equals(name)) {
                matches.add(candidate);
            }
        }
        if (matches.size() > 1) {
            throw new ClassNotFoundException(name + " could be any of " + matches);
        }
        return loader.loadClass(matches.isEmpty() ? name : matches.get(0));
    }

    /** The players that have a constructor with no arguments, sorted. */
    List<String> playerNames() throws IOException {
        List<String> players = new ArrayList<>();
        for (String name : loader.classNames()) {
            try {
                Class<?> type = loader.loadClass(name);
                if (isPlayer(type)) {
                    type.getDeclaredConstructor();
                    players.add(name);
                }
            } catch (ReflectiveOperationException | LinkageError notAPlayer) {
                continue;
            }
        }
        return players;
    }

    /** The first player by name, or else the manifest's main class. */
    Class<?> first() throws IOException, ClassNotFoundException {
        LinkageError unloadable = null;
        boolean hasBrokenPlayer = false;
        for (String name : loader.classNames()) {
            boolean isPlayer = false;
            try {
                Class<?> type = loader.loadClass(name);
                isPlayer = isPlayer(type);
                if (isPlayer) {
                    type.getDeclaredConstructor();
                    return type;
                }
            } catch (NoSuchMethodException | ClassNotFoundException notAPlayer) {
                continue;
            } catch (LinkageError error) {
                // A library's class often cannot be loaded, so a player's own error says more.
                if (!hasBrokenPlayer) {
                    unloadable = error;
                    hasBrokenPlayer = isPlayer;
                }
            }
        }
        String mainClass = loader.manifestValue("Main-Class");
        if (mainClass != null && !hasBrokenPlayer) {
            return loader.loadClass(mainClass.trim().replace('/', '.'));
        }
        if (unloadable != null) {
            throw unloadable;
        }
        throw new ClassNotFoundException(
                "no subclass of AbstractPlayer with a no-argument constructor, and no Main-Class");
    }

    /** Since Java 25, main need not be public or static, and need not take the arguments. */
    static Method mainMethod(Class<?> type) throws NoSuchMethodException {
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                try {
                    return owner.getDeclaredMethod("main", parameters);
                } catch (NoSuchMethodException notHere) {
                    continue;
                }
            }
        }
        throw new NoSuchMethodException(
                type.getName() + " does not extend AbstractPlayer, and has no main method");
    }

    private static boolean isPlayer(Class<?> type) {
        return AbstractPlayer.class.isAssignableFrom(type)
                && !Modifier.isAbstract(type.getModifiers())
                && !type.isAnonymousClass()
                && !type.isLocalClass();
    }
}
