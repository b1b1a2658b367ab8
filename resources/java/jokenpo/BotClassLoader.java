package jokenpo;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import jokenpo.backport.ClassFiles;

/**
 * Loads a bot from a jar or a folder, even if it was built for a newer Java. The bridge's API
 * classes override any copies there, because a loader asks its parent first.
 */
final class BotClassLoader extends URLClassLoader {
    private final File path;
    private volatile int newestJava;

    BotClassLoader(File path) throws IOException {
        // In the address of a jar's entry, "!/" marks the end of the jar's own path.
        super(new URL[] {URI.create(path.toURI().toString().replace("!", "%21")).toURL()});
        this.path = path;
    }

    /** The newest Java that a class needed, among those that had to be lowered; or else 0. */
    int newestJava() {
        return newestJava;
    }

    /** Null if there is no such attribute, or no manifest that can be read. */
    String manifestValue(String attribute) {
        try (JarFile jar = new JarFile(path)) {
            Manifest manifest = jar.getManifest();
            return manifest == null ? null : manifest.getMainAttributes().getValue(attribute);
        } catch (IOException unreadable) {
            return null;
        }
    }

    /** The full names of the bot's classes, sorted. */
    List<String> classNames() throws IOException {
        List<String> files = new ArrayList<>();
        if (path.isDirectory()) {
            listFolder("", files);
        } else {
            try (JarFile jar = new JarFile(path)) {
                for (JarEntry entry : Collections.list(jar.entries())) {
                    files.add(entry.getName());
                }
            }
        }
        List<String> names = new ArrayList<>();
        for (String file : files) {
            // A hyphen marks what is not a class of the bot's: module-info, or a copy in META-INF.
            if (file.endsWith(".class") && !file.contains("-")) {
                names.add(file.substring(0, file.lastIndexOf('.')).replace('/', '.'));
            }
        }
        Collections.sort(names);
        return names;
    }

    private void listFolder(String prefix, List<String> files) {
        String[] names = new File(path, prefix).list();
        if (names == null) {
            return;
        }
        for (String name : names) {
            files.add(prefix + name);
            listFolder(prefix + name + "/", files);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return super.findClass(name);
        } catch (UnsupportedClassVersionError tooNew) {
            try (InputStream file = findResource(name.replace('.', '/') + ".class").openStream()) {
                byte[] original = file.readAllBytes();
                newestJava = Math.max(newestJava, ClassFiles.javaVersion(original));
                byte[] lowered = ClassFiles.lower(original);
                CodeSource source = new CodeSource(getURLs()[0], (CodeSigner[]) null);
                return defineClass(name, lowered, 0, lowered.length, source);
            } catch (IOException unreadable) {
                throw tooNew;
            }
        }
    }
}
