#include "room/addresses.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class AddressesTest : public QObject
{
    Q_OBJECT

private slots:
    void whatPhonesReachComesFirst()
    {
        using enum QNetworkInterface::InterfaceType;
        QStringList names;
        for (const LocalAddress &one :
             rankedForPhones({{QHostAddress(u"127.0.0.1"_s), u"lo"_s, Loopback},
                              {QHostAddress(u"169.254.3.4"_s), u"eth1"_s, Ethernet},
                              {QHostAddress(u"172.17.0.1"_s), u"docker0"_s, Ethernet},
                              {QHostAddress(u"10.8.0.2"_s), u"office"_s, Virtual},
                              {QHostAddress(u"172.20.0.1"_s), u"vEthernet (WSL)"_s, Ethernet},
                              {QHostAddress(u"10.1.2.3"_s), u"enp3s0"_s, Ethernet},
                              {QHostAddress(u"192.168.0.7"_s), u"wlan0"_s, Wifi}}))
            names << one.interfaceName;
        QCOMPARE(names.join(u','), u"wlan0,enp3s0,docker0,office,vEthernet (WSL),eth1,lo"_s);
    }

    void anEndpointIsOneHostAndAPort()
    {
        QCOMPARE(Endpoint::fromText(u"192.168.0.7:8080"_s).value_or(Endpoint()).port, 8080);
        QVERIFY(Endpoint::fromText(u"127.0.0.1:0"_s));
        for (const char *text :
             {"", "8080", ":8080", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:-1",
              "0.0.0.0:80", "224.0.0.1:80", "[::1]:80", "laptop:80", "127.0.0.1:80:80"})
            QVERIFY2(!Endpoint::fromText(QString::fromLatin1(text)), text);
    }

    void onlyLocalNamesStandForTheRoom()
    {
        const Endpoint room{QHostAddress(u"192.168.0.7"_s), 8642};
        for (const char *host :
             {"192.168.0.7:8642", "Laptop:8642", "laptop.local:8642", "room.test:8642"})
            QVERIFY2(isHostOf(host, room), host);
        for (const char *host :
             {"", "192.168.0.7", "192.168.0.7:80", "192.168.0.8:8642", "example.com:8642",
              "laptop.local.example.com:8642", "laptop:8642:1"})
            QVERIFY2(!isHostOf(host, room), host);
    }
};

REGISTER_TEST(AddressesTest)
#include "addresses_test.moc"
