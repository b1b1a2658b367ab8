#include "model/settings/settings_store.h"

#include "model/result.h"
#include "platform/save_file.h"
#include "platform/system.h"

#include <QLockFile>
#include <QSettings>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

QVariantMap valuesIn(const QString &path)
{
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString &key : file.allKeys())
        values.insert(key, file.value(key));
    return values;
}

/// On a full disk QSettings cuts its file short and reports no error (QTBUG-75077). So it works on
/// a copy, which is read back before it takes the file's place.
void saveChanges(const QString &path, const QVariantMap &changes)
{
    makeFolder(QFileInfo(path).path());
    QLockFile lock(path + ".lock"_L1);
    if (!lock.tryLock(std::chrono::seconds(1)) && lock.error() == QLockFile::LockFailedError)
        throw saveError(path, qt_error_string(EBUSY));
    const QTemporaryDir folder(path + ".part-XXXXXX"_L1);
    if (!folder.isValid())
        throw saveError(path, folder.errorString());

    const QString copyPath = folder.filePath(u"copy"_s);
    if (QFile file(path);
        file.size() > 0 && (!file.copy(copyPath) || QFileInfo(copyPath).size() != file.size()))
        throw saveError(path, file.errorString());
    QSettings copy(copyPath, QSettings::IniFormat);
    for (const auto [key, value] : changes.asKeyValueRange())
        copy.setValue(key, value);
    copy.sync();

    // Under another name, or QSettings would answer from its memory.
    QFile written(copyPath);
    const bool isReadable =
        written.rename(folder.filePath(u"written"_s)) && written.open(QIODevice::ReadOnly);
    const QByteArray content = isReadable ? written.readAll() : QByteArray();
    if (copy.status() == QSettings::AccessError || !content.endsWith('\n')
        || valuesIn(written.fileName()).size() != copy.allKeys().size())
        throw saveError(path, qt_error_string(ENOSPC));
    saveFile(path, content);
}

} // namespace

SettingsStore::SettingsStore(const QString &path)
    : m_path(path)
    , m_values(valuesIn(path))
{
    m_saving.setSingleShot(true);
    connect(&m_saving, &QTimer::timeout, this, &SettingsStore::save);
}

SettingsStore::~SettingsStore()
{
    save();
}

QString SettingsStore::defaultPath()
{
    return userSettingsFolder() + "/jokenpo/jokenpo.conf"_L1;
}

QString SettingsStore::text(QAnyStringView key) const
{
    return m_values.value(key.toString()).toString();
}

QByteArray SettingsStore::bytes(QAnyStringView key) const
{
    return m_values.value(key.toString()).toByteArray();
}

bool SettingsStore::flag(QAnyStringView key) const
{
    // QVariant::toBool() would take any damaged text for true.
    return text(key) == "true"_L1;
}

int SettingsStore::read(const NumberSetting &setting) const
{
    bool isNumber = false;
    const int value = text(setting.key).toInt(&isNumber);
    const bool isValid = isNumber && value >= setting.minimum && value <= setting.maximum;
    return isValid ? value : setting.fallback;
}

void SettingsStore::write(QAnyStringView key, const QVariant &value)
{
    constexpr int formatVersion = 1;
    if (!m_values.contains(u"format"_s))
        m_unsaved.insert(u"format"_s, formatVersion);
    m_unsaved.insert(key.toString(), value);
    m_values.insert(m_unsaved);
    m_saving.start();
}

void SettingsStore::save()
{
    if (m_unsaved.isEmpty())
        return;
    if (const Result<> saved = attempt([this] { saveChanges(m_path, m_unsaved); }))
        m_unsaved.clear();
    else
        emit failed(saved.error());
}

} // namespace jokenpo
