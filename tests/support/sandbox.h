#pragma once

#include <QTemporaryDir>

namespace jokenpo::test {

/// A folder of files for one test.
class Sandbox
{
public:
    [[nodiscard]] QString path(const QString &name = {}) const { return m_folder.filePath(name); }

    /// Makes the file and its folders, and returns its path.
    // NOLINTNEXTLINE(modernize-use-nodiscard): the path is only a convenience.
    QString write(const QString &name, const QByteArray &content) const;

private:
    QTemporaryDir m_folder;
};

/// Throws if the file cannot be read.
QByteArray readFile(const QString &path);

/// A file under tests/data.
QString dataPath(const QString &name);

/// Settings that open on their own match, and not on the bet. Those that are empty, or that have
/// the key `bet`, are left alone.
inline QByteArray pastTheBet(const QByteArray &settings)
{
    return settings.isEmpty() || settings.contains("bet=") ? settings
                                                           : settings + "\n[match]\nbet=false";
}

} // namespace jokenpo::test
