#pragma once

#include <QSettings>

#include <array>
#include <cstddef>

namespace jokenpo {

/// A stored setting whose value is an enum. `words` spells the enum's values, in their order.
template <typename Enum, std::size_t Size>
struct ChoiceSetting
{
    const char *key;
    std::array<const char *, Size> words;
    Enum fallback;
};

struct NumberSetting
{
    const char *key;
    int minimum;
    int maximum;
    int fallback;
};

/// The settings file. A value that is missing, damaged or out of range reads as its fallback.
class SettingsStore
{
public:
    explicit SettingsStore(const QString &path = defaultPath());

    /// jokenpo/jokenpo.conf in the user's configuration folder.
    static QString defaultPath();

    [[nodiscard]] QString text(QAnyStringView key) const;
    [[nodiscard]] QByteArray bytes(QAnyStringView key) const;
    [[nodiscard]] bool flag(QAnyStringView key) const;
    [[nodiscard]] int read(const NumberSetting &setting) const;

    template <typename Enum, std::size_t Size>
    [[nodiscard]] Enum read(const ChoiceSetting<Enum, Size> &setting) const
    {
        const QString stored = text(setting.key);
        for (std::size_t index = 0; index < Size; ++index) {
            if (stored == QLatin1StringView(setting.words[index]))
                return static_cast<Enum>(index);
        }
        return setting.fallback;
    }

    void write(QAnyStringView key, const QVariant &value);

    template <typename Enum, std::size_t Size>
    void write(const ChoiceSetting<Enum, Size> &setting, Enum value)
    {
        write(setting.key, QString::fromLatin1(setting.words[static_cast<std::size_t>(value)]));
    }

private:
    QSettings m_settings;
};

} // namespace jokenpo
