#include "core/bet.h"
#include "core/move_letters.h"
#include "core/rng.h"
#include "room/player_names.h"
#include "support/room_host.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// A room as its players meet it, over real sockets and a real history.
class PhonesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_files;
    [[nodiscard]] QString history() const { return m_files->path(u"history.sqlite"_s); }

private slots:
    void init() { m_files = std::make_unique<Sandbox>(); }

    void eachCardIsTheGuessThatWasSealedAndSavedBefore_data()
    {
        QTest::addColumn<Variant>("variant");
        QTest::newRow("three moves") << Variant::Classic;
        QTest::newRow("five moves") << Variant::Spock;
    }

    void eachCardIsTheGuessThatWasSealedAndSavedBefore()
    {
        QFETCH(const Variant, variant);
        RoomHost host(history(), variant);
        Phone phone(host.server.url());
        QCOMPARE(phone.bet().value(u"moves").toArray().size(), std::ssize(movesOf(variant)));
        static const QRegularExpression sealed(uR"(\w+:(\w+):[0-9a-f]{32})"_s);
        Rng rng(1);
        for (int round = 1; round <= betRounds; ++round) {
            const QString seal = phone.bet().value(u"seal").toString();
            const QByteArray before = QJsonDocument(phone.state).toJson();
            const Move move = rng.pick(movesOf(variant));
            QCOMPARE(phone.post("throw", phone.throwOf(round, moveId(move))).status, 200);

            const QJsonValue card = phone.bet().value(u"last");
            const QRegularExpressionMatch proof = sealed.match(card[u"proof"].toString());
            const QByteArray content = proof.captured().toLatin1();
            QCOMPARE(
                QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().first(16),
                seal.toLatin1());
            QVERIFY(!before.contains(content));
            QCOMPARE(card[u"guess"][u"id"].toString(), proof.captured(1));
            QCOMPARE(phone.bet().value(u"track").toArray().last().toBool(),
                     proof.captured(1) == QLatin1StringView(moveId(move)));
            QCOMPARE(host.stored().at(0).players.at(0).bet.roundCount(), round);
        }
        const int guessed = BetScore::of(host.room.state().players[0].bet, Seat::One).guessed;
        QCOMPARE(phone.bet().value(u"ending")[u"result"].toString(),
                 u"I guessed %1 of 30"_s.arg(guessed));
        QCOMPARE(phone.post("throw", phone.throwOf(betRounds + 1, "rock")).status, 400);
        QVERIFY(HistoryStore(history()).summaries().empty());
    }

    void eachPhoneReadsItsOwnLanguage()
    {
        RoomHost host(history());
        QSet<QString> wordsOnChange;
        const QObject window;
        connect(&host.room, &Room::changed, &window,
                [&] { wordsOnChange << QCoreApplication::translate("Words", "Rock"); });
        Phone brazilian(host.server.url(), "es,pt-BR;q=0.9,en;q=0.8");
        const Phone english(host.server.url());
        QVERIFY(brazilian.bet().value(u"headline").toString().startsWith(u"Aposto"));
        QVERIFY(english.bet().value(u"headline").toString().startsWith(u"I bet"));
        QVERIFY(brazilian.get("").body.contains("lang=\"pt-BR\""));
        QVERIFY(!english.get("").body.contains("{{"));
        brazilian.play(QByteArray("RPS").repeated(10));
        QCOMPARE(brazilian.bet().value(u"ending")[u"tell"][u"title"].toString(),
                 u"O que te entregou"_s);
        QCOMPARE(host.stored().at(0).players.at(0).name, brazilian.name());
        QCOMPARE(wordsOnChange, QSet{u"Rock"_s});

        for (const Language language : {Language::English, Language::Portuguese}) {
            QSet<QString> names;
            for (int number = 0; number < PlayerNames::count; ++number)
                names << PlayerNames::of(number, language);
            QCOMPARE(names.size(), PlayerNames::count);
        }
    }

    void whatIsSentTwiceCountsOnce()
    {
        RoomHost host(history());
        Phone phone(host.server.url());
        QCOMPARE(phone.post("join").status, 200);
        QVERIFY(!phone.get("").head.contains("Set-Cookie"));
        QCOMPARE(host.stored().at(0).players.size(), 1);

        Phone staleTab = phone;
        phone.play("R");
        QCOMPARE(phone.post("throw", phone.throwOf(1, "rock")).status, 200);
        QCOMPARE(staleTab.post("throw", staleTab.throwOf(1, "paper")).status, 409);
        QCOMPARE(phone.post("throw", phone.throwOf(3, "rock")).status, 409);
        QCOMPARE(phone.throws(), 1);
        QCOMPARE(staleTab.state, phone.state);
    }

    void aThrowThatCannotBeSavedIsNotAnswered()
    {
        RoomHost host(history());
        Phone phone(host.server.url());
        auto otherWriter = Database(history()).lockForWriting();
        QCOMPARE(phone.post("throw", phone.throwOf(1, "rock")).status, 503);
        QVERIFY(!host.room.saver().error().isEmpty());
        otherWriter.reset();
        phone.play("R");
        QCOMPARE(host.stored().at(0).throwCount(), 1);
        QCOMPARE(host.room.saver().error(), QString());
    }

    void theHostLocksRemovesAndStartsAgain()
    {
        RoomHost host(history());
        Phone first(host.server.url());
        Phone second(host.server.url());
        first.play("RR");
        second.play("P");
        host.room.setLocked(true);
        Phone late(host.server.url());
        QVERIFY(late.joining.json().value(u"refusal").toString().contains(u"locked"));
        first.play("S");
        host.room.setLocked(false);
        QCOMPARE(late.post("join").status, 200);

        host.room.remove(host.room.state().players[1].key);
        QCOMPARE(second.post("throw", second.throwOf(2, "rock")).status, 401);
        QVERIFY(second.post("join").json().value(u"refusal").toString().contains(u"removed"));

        const QString name = first.name();
        host.room.startAgain(Variant::Spock);
        QCOMPARE(first.post("throw", first.throwOf(1, "rock")).status, 409);
        QCOMPARE(first.throws(), 0);
        QCOMPARE(first.name(), name);
        first.play("K");
        const std::vector<StoredRoom> rooms = host.stored();
        QCOMPARE(rooms.size(), 2);
        QCOMPARE(rooms[0].throwCount(), 1);
        QCOMPARE(rooms[1].throwCount(), 3);
        QVERIFY(!rooms[1].isOpen);
    }

    void botsPlayAndPhonesLearnTheirPlacesLast()
    {
        RoomHost host(history());
        Phone rock(host.server.url());
        Phone paper(host.server.url());
        Phone idle(host.server.url());
        QCOMPARE(rock.buildBot(Move::Rock).status, 409);
        host.room.setStep(Room::Step::Build);
        QCOMPARE(rock.buildBot(Move::Rock).status, 200);
        QCOMPARE(paper.buildBot(Move::Paper).status, 200);
        QCOMPARE(idle.buildBot(Move::Spock).status, 400);
        QVERIFY(paper.state.value(u"builder")[u"table"][u"rows"][2][1].toBool());

        const auto placeOf = [](Phone &phone) {
            return phone.post("state").json().value(u"news")[u"place"].toInt(-1);
        };
        host.room.setStep(Room::Step::Show);
        QTRY_VERIFY(!host.room.tournament().isUnderWay());
        QCOMPARE(placeOf(paper), 0);
        host.room.setStep(Room::Step::Places);
        QCOMPARE(placeOf(paper), 1);
        QCOMPARE(placeOf(rock), 3);
        QCOMPARE(placeOf(idle), 0);
        QVERIFY(host.stored().at(0).players.at(1).bot == host.room.state().players[1].bot);
    }

    void onlyARoomThatWasLeftOpenIsReopened()
    {
        auto host = std::make_unique<RoomHost>(history());
        const QString url = host->server.url();
        Phone phone(url);
        phone.play("RPS");
        QCOMPARE_NE(RoomHost(history()).room.state().code, host->room.state().code);
        HistoryStore(history()).writeRooms(
            [](RoomQueries rooms) { rooms.remove(rooms.summaries().at(0).id); });

        host.reset();
        QCOMPARE(phone.post("state").status, 0);
        host = std::make_unique<RoomHost>(history());
        QCOMPARE(host->server.url(), url);
        phone.play("R");
        QCOMPARE(phone.throws(), 4);

        host->room.close();
        host = std::make_unique<RoomHost>(history());
        QVERIFY(host->room.state().players.isEmpty());
        host->room.close();
        QCOMPARE(host->stored().size(), 1);
    }

    void aPortThatIsTakenGivesWay()
    {
        RoomHost host(history());
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        must(host.server.listen({other.serverAddress(), other.serverPort()}));
        QCOMPARE_NE(host.server.endpoint().port, other.serverPort());
        QCOMPARE(Phone(host.server.url()).joining.status, 200);
    }
};

REGISTER_TEST(PhonesTest)
#include "phones_test.moc"
