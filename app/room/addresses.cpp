#include "room/addresses.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

std::optional<Endpoint> Endpoint::fromText(const QString &text)
{
    bool isPort = false;
    Endpoint endpoint{QHostAddress(text.section(u':', 0, 0)),
                      text.section(u':', 1).toUShort(&isPort)};
    const QHostAddress &address = endpoint.address;
    if (!isPort || address.toIPv4Address() == 0 || address.isMulticast() || address.isBroadcast())
        return std::nullopt;
    return endpoint;
}

QList<LocalAddress> rankedForPhones(QList<LocalAddress> addresses)
{
    // Most virtual interfaces call themselves Ethernet, so only their names tell.
    static const QRegularExpression virtualName(
        u"^(br-|cni|docker|lx[cd]|podman|tap|tun|utun|veth|virbr|wg|zt)|tailscale|vbox|virtualbox|vmnet|vpn"_s,
        QRegularExpression::CaseInsensitiveOption);
    std::ranges::stable_sort(addresses, {}, [](const LocalAddress &one) {
        const bool isWifi = one.type == QNetworkInterface::Wifi;
        const bool isReal = (isWifi || one.type == QNetworkInterface::Ethernet)
                            && !one.interfaceName.contains(virtualName);
        return std::tuple(one.address.isLoopback(), one.address.isLinkLocal(), !isReal, !isWifi);
    });
    return addresses;
}

QList<LocalAddress> localAddresses()
{
    QList<LocalAddress> addresses;
    for (const QNetworkInterface &device : QNetworkInterface::allInterfaces()) {
        if (!device.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry &entry : device.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                addresses << LocalAddress{entry.ip(), device.humanReadableName(), device.type()};
        }
    }
    return rankedForPhones(addresses);
}

bool isHostOf(const QByteArray &host, const Endpoint &endpoint)
{
    static const QRegularExpression localName(
        uR"(^[\w-]+(\.(home\.arpa|internal|local|test))?$)"_s);
    const QStringList parts = QString::fromLatin1(host).toLower().split(u':');
    return parts.size() <= 2 && parts.value(1, u"80"_s) == QString::number(endpoint.port)
           && (parts[0] == endpoint.address.toString() || parts[0].contains(localName));
}

} // namespace jokenpo
