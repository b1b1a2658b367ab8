#pragma once

#include "text/error.h"

#include <QTimer>
#include <QVariant>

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

    [[nodiscard]] QString wordFor(Enum value) const
    {
        return QString::fromLatin1(words[static_cast<std::size_t>(value)]);
    }
};

struct NumberSetting
{
    const char *key;
    int minimum;
    int maximum;
    int fallback;
};

/// The settings file. A value that is missing, damaged or out of range reads as its fallback.
/// Only the values that were written here are saved, so those of another window stay.
class SettingsStore : public QObject
{
    Q_OBJECT

public:
    explicit SettingsStore(const QString &path = defaultPath());
    ~SettingsStore() override;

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

    /// The file is saved once control returns to the event loop.
    void write(QAnyStringView key, const QVariant &value);

    template <typename Enum, std::size_t Size>
    void write(const ChoiceSetting<Enum, Size> &setting, Enum value)
    {
        write(setting.key, setting.wordFor(value));
    }

signals:
    /// The file is as it was. The values are tried again with the next write, and at the end.
    void failed(const jokenpo::Error &error);

private:
    void save();

    QString m_path;
    QVariantMap m_values;
    QVariantMap m_unsaved;
    QTimer m_saving;
};

} // namespace jokenpo
