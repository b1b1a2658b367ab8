package jokenpo;

import io.github.guisso.jankenpon.AbstractPlayer;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Finds the player in a jar. The bridge's API classes override any copies in the jar. */
final class PlayerLoader {
    private PlayerLoader() {}

    static AbstractPlayer load(File jar) throws IOException, ReflectiveOperationException {
        ClassLoader loader = new URLClassLoader(new URL[] {jar.toURI().toURL()});
        LinkageError unloadable = null;
        for (String name : classNames(jar)) {
            Constructor<? extends AbstractPlayer> constructor;
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (!AbstractPlayer.class.isAssignableFrom(type)
                        || Modifier.isAbstract(type.getModifiers())) {
                    continue;
                }
                constructor = type.asSubclass(AbstractPlayer.class).getDeclaredConstructor();
            } catch (NoSuchMethodException | ClassNotFoundException notAPlayer) {
                continue;
            } catch (LinkageError error) {
                // Thrown later if no player is found. A Java version error takes priority, because
                // it tells the user what to fix.
                unloadable = unloadable instanceof UnsupportedClassVersionError ? unloadable : error;
                continue;
            }
            constructor.setAccessible(true);
            return constructor.newInstance();
        }
        if (unloadable != null) {
            throw unloadable;
        }
        throw new ClassNotFoundException("no subclass of AbstractPlayer with a no-argument constructor");
    }

    private static List<String> classNames(File jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.endsWith(".class") && !name.contains("-"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                    .sorted()
                    .toList();
        }
    }
}
