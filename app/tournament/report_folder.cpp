#include "tournament/report_folder.h"

#include "text/error.h"

#include <QRegularExpression>
#include <QSaveFile>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// The words of a title, joined by hyphens.
QString fileStemFrom(const QString &title)
{
    // A name may take 255 bytes, and a character up to 4.
    static const QRegularExpression start(uR"(^.{0,55})"_s);
    static const QRegularExpression gap(uR"([^\p{L}\p{M}\p{Nd}]+)"_s);
    static const QRegularExpression windowsDevice(uR"(^(con|prn|aux|nul|com\d|lpt\d)$)"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
    // Converting to UTF-8 and back replaces unpaired surrogates, which QRegularExpression rejects.
    QString words = QString::fromUtf8(title.toUtf8()).normalized(QString::NormalizationForm_C);
    words = words.replace(gap, u" "_s).trimmed();
    const QString stem = start.match(words).captured().trimmed().replace(u' ', u'-');
    if (stem.isEmpty())
        return u"bot"_s;
    return stem.contains(windowsDevice) ? stem + "-bot"_L1 : stem;
}

/// Windows compares names in upper case, and macOS with their case folded.
QString caseBlind(const QString &name)
{
    return name.toUpper().toCaseFolded();
}

} // namespace

ReportFolder::ReportFolder(const QString &path)
    : m_folder(path)
{
}

QString ReportFolder::claimName(const QString &title, const QString &suffix, OwnFileTest isOwnFile)
{
    const QString stem = fileStemFrom(title);
    QString name = stem + suffix;
    for (int copy = 2; !isFree(name, isOwnFile); ++copy)
        name = stem + u'-' + QString::number(copy) + suffix;
    m_claimed << caseBlind(name);
    return name;
}

bool ReportFolder::isFree(const QString &name, OwnFileTest isOwnFile) const
{
    const QFileInfo existing(pathOf(name));
    if (m_claimed.contains(caseBlind(name)) || existing.isSymLink())
        return false;
    if (!existing.exists())
        return true;
    constexpr qint64 enough = 1024;
    QFile file(existing.filePath());
    return existing.isFile() && file.open(QIODevice::ReadOnly) && isOwnFile(file.read(enough));
}

void ReportFolder::create() const
{
    // QDir::mkpath() does not say why it failed.
    std::error_code error;
    std::filesystem::create_directories(m_folder.filesystemAbsolutePath(), error);
    if (error) {
        throw Error{tr("Could not make the folder '%1': %2")
                        .arg(QDir::toNativeSeparators(m_folder.path()),
                             QString::fromLocal8Bit(error.message()))};
    }
}

void ReportFolder::write(const QString &name, const QByteArray &content) const
{
    QSaveFile file(pathOf(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) < 0 || !file.commit()) {
        throw Error{tr("Could not save '%1': %2")
                        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString())};
    }
}

} // namespace jokenpo
