#pragma once

#include "support/sandbox.h"

#include <QMap>

namespace jokenpo::test {

/// The files of a jar or a folder, by their paths in it.
using JavaFiles = QMap<QString, QByteArray>;

QString bridgePath();

/// The classes of tests/data/java whose paths start with this. The first call compiles them all.
JavaFiles javaClasses(const QString &prefix);

/// Marks the classes as built for this Java.
JavaFiles builtForJava(int version, JavaFiles classes);

/// Changes a name that a class refers to. Throws if it has no such name.
void renameInClass(QByteArray &classFile, const QByteArray &from, const QByteArray &to);

/// These return the path of what they wrote.
QString writeClassFolder(const Sandbox &sandbox, const QString &name, const JavaFiles &files);
QString writeJar(const Sandbox &sandbox, const QString &name, const JavaFiles &files);

} // namespace jokenpo::test
