#pragma once

#include <QNetworkInterface>

#include <optional>

namespace jokenpo {

/// Where a room listens.
struct Endpoint
{
    QHostAddress address;
    quint16 port = 0; ///< 0 for any that is free.

    /// Reads "192.168.0.7:8080". The address must be that of one IPv4 host.
    static std::optional<Endpoint> fromText(const QString &text);
};

/// One of this computer's IPv4 addresses.
struct LocalAddress
{
    QHostAddress address;
    QString interfaceName;
    QNetworkInterface::InterfaceType type = QNetworkInterface::Unknown;
};

/// Puts first those that a phone in the same room most likely reaches: Wi-Fi, then a cable, then
/// those of VPNs, containers and virtual machines. Loopback is last.
QList<LocalAddress> rankedForPhones(QList<LocalAddress> addresses);

/// Those of the interfaces that are up, ranked.
QList<LocalAddress> localAddresses();

/// Whether a request's Host header names the endpoint: by its address, or by a name that no site on
/// the internet can have, such as "laptop" or "laptop.local". So a web page cannot reach a room by
/// pointing its own name at it.
bool isHostOf(const QByteArray &host, const Endpoint &endpoint);

} // namespace jokenpo
