#include "model/settings/settings_store.h"

#include "external/system.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

SettingsStore::SettingsStore(const QString &path)
    : m_settings(path, QSettings::IniFormat)
{
}

QString SettingsStore::defaultPath()
{
    return userSettingsFolder() + "/jokenpo/jokenpo.conf"_L1;
}

QString SettingsStore::text(QAnyStringView key) const
{
    return m_settings.value(key).toString();
}

QByteArray SettingsStore::bytes(QAnyStringView key) const
{
    return m_settings.value(key).toByteArray();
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
    if (!m_settings.contains("format"))
        m_settings.setValue("format", formatVersion);
    m_settings.setValue(key, value);
}

} // namespace jokenpo
