#pragma once

#include <QDBusConnection>

namespace jokenpo::test {

/// Reads the real program over AT-SPI, as a screen reader does. Make it after the Desktop, and
/// before the game is launched.
class ScreenReader
{
public:
    struct Node
    {
        QString service;
        QString path;
    };

    ScreenReader();

    QDBusConnection &bus() { return m_bus; }
    [[nodiscard]] QString name(const Node &node) const;
    [[nodiscard]] QString role(const Node &node) const;

    /// "role|name|description" for all that is showing.
    [[nodiscard]] QStringList tree() const;

    /// Whether a line of the tree matches this regular expression.
    [[nodiscard]] bool shows(const QString &pattern) const;

private:
    [[nodiscard]] QVariant call(const Node &node, const QString &interface, const QString &method,
                                const QVariantList &arguments = {}) const;
    [[nodiscard]] QString text(const Node &node, const QString &property) const;
    [[nodiscard]] QStringList tree(const Node &node) const;

    QDBusConnection m_bus;
};

} // namespace jokenpo::test
