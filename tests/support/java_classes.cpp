#include "support/java_classes.h"

#include "support/zips.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

#include <stdexcept>

using namespace Qt::StringLiterals;

namespace jokenpo::test {
namespace {

QString runJdkTool(const QString &tool, const QStringList &arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(tool,
                  QStringList{u"-J-XX:TieredStopAtLevel=1"_s, u"-J-XX:-UsePerfData"_s} + arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error(tool.toStdString() + ": " + process.readAll().toStdString());
    return QString::fromUtf8(process.readAll());
}

QStringList filesUnderJavaFolder(const QString &folder)
{
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << files.next();
    return paths;
}

JavaFiles compileJavaData()
{
    // Java 17 has patterns in switches only as a preview, which needs the compiler's own version.
    const QString version = QRegularExpression(uR"(javac (\d+))"_s)
                                .match(runJdkTool(u"javac"_s, {u"-version"_s}))
                                .captured(1);
    const Sandbox output;
    runJdkTool(u"javac"_s,
               QStringList{u"--enable-preview"_s, u"--release"_s, version, u"-encoding"_s,
                           u"UTF-8"_s, u"-cp"_s, bridgePath(), u"-d"_s, output.path()}
                   + filesUnderJavaFolder(dataPath(u"java"_s)));
    JavaFiles classes;
    for (const QString &path : filesUnderJavaFolder(output.path()))
        classes.insert(QDir(output.path()).relativeFilePath(path), readFile(path));
    return classes;
}

} // namespace

QString bridgePath()
{
    return QCoreApplication::applicationDirPath() + u"/../share/jokenpo/jankenpon-bridge.jar"_s;
}

JavaFiles javaClasses(const QString &prefix)
{
    static const JavaFiles all = compileJavaData();
    JavaFiles chosen = all;
    chosen.removeIf([&](JavaFiles::iterator file) { return !file.key().startsWith(prefix); });
    return chosen;
}

JavaFiles builtForJava(int version, JavaFiles classes)
{
    for (QByteArray &bytes : classes)
        bytes[7] = static_cast<char>(version + 44);
    return classes;
}

void renameInClass(QByteArray &classFile, const QByteArray &from, const QByteArray &to)
{
    const auto constant = [](const QByteArray &text) -> QByteArray {
        return QByteArray("\1\0", 2) + static_cast<char>(text.size()) + text;
    };
    if (!classFile.contains(constant(from)))
        throw std::runtime_error("the class does not name " + from.toStdString());
    classFile.replace(constant(from), constant(to));
}

QString writeClassFolder(const Sandbox &sandbox, const QString &name, const JavaFiles &files)
{
    for (const auto &[path, bytes] : files.asKeyValueRange())
        sandbox.write(name + u'/' + path, bytes);
    return sandbox.path(name);
}

QString writeJar(const Sandbox &sandbox, const QString &name, const JavaFiles &files)
{
    QList<ZipEntry> entries;
    for (const auto &[path, bytes] : files.asKeyValueRange())
        entries << ZipEntry{path.toUtf8(), bytes};
    return sandbox.write(name, zipOf(entries));
}

} // namespace jokenpo::test
