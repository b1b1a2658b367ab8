#include "support/screen_reader.h"

#include <QDBusArgument>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusVariant>
#include <QRegularExpression>

#include <stdexcept>

using namespace Qt::StringLiterals;

namespace jokenpo::test {
namespace {

constexpr auto accessible = "org.a11y.atspi.Accessible"_L1;
constexpr auto registry = "org.a11y.atspi.Registry"_L1;

} // namespace

ScreenReader::ScreenReader()
    : m_bus(QDBusConnection::sessionBus())
{
    const QString address =
        call({u"org.a11y.Bus"_s, u"/org/a11y/bus"_s}, u"org.a11y.Bus"_s, u"GetAddress"_s)
            .toString();
    m_bus = QDBusConnection::connectToBus(address, u"a11y"_s);
    if (!m_bus.isConnected())
        throw std::runtime_error("no accessibility bus: " + address.toStdString());
    std::ignore = call({registry, u"/org/a11y/atspi/registry"_s}, registry, u"RegisterEvent"_s,
                       {u"object:"_s, QStringList(), QString()});
    qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
}

QString ScreenReader::name(const Node &node) const
{
    return text(node, u"Name"_s);
}

QString ScreenReader::role(const Node &node) const
{
    return call(node, accessible, u"GetRoleName"_s).toString();
}

QStringList ScreenReader::tree() const
{
    return tree({registry, u"/org/a11y/atspi/accessible/root"_s});
}

bool ScreenReader::shows(const QString &pattern) const
{
    return !tree().filter(QRegularExpression(pattern)).isEmpty();
}

QVariant ScreenReader::call(const Node &node, const QString &interface, const QString &method,
                            const QVariantList &arguments) const
{
    auto message = QDBusMessage::createMethodCall(node.service, node.path, interface, method);
    message.setArguments(arguments);
    return m_bus.call(message).arguments().value(0);
}

QString ScreenReader::text(const Node &node, const QString &property) const
{
    return call(node, u"org.freedesktop.DBus.Properties"_s, u"Get"_s,
                {QString(accessible), property})
        .value<QDBusVariant>()
        .variant()
        .toString();
}

QStringList ScreenReader::tree(const Node &node) const
{
    constexpr unsigned visible = 1U << 30U;
    const auto states = qdbus_cast<QList<uint>>(call(node, accessible, u"GetState"_s));
    if (!node.path.endsWith("root"_L1) && (states.value(0) & visible) == 0)
        return {};
    QStringList lines{role(node) + u'|' + name(node) + u'|' + text(node, u"Description"_s)};
    const QVariant reply = call(node, accessible, u"GetChildren"_s);
    if (reply.metaType() != QMetaType::fromType<QDBusArgument>())
        return lines << "no children: "_L1 + reply.toString();
    const auto children = reply.value<QDBusArgument>();
    children.beginArray();
    while (!children.atEnd()) {
        QString service;
        QDBusObjectPath path;
        children.beginStructure();
        children >> service >> path;
        children.endStructure();
        lines << tree({service, path.path()});
    }
    children.endArray();
    return lines;
}

} // namespace jokenpo::test
