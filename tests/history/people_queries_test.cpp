#include "support/history.h"
#include "support/moves.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class PeopleQueriesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    HistoryStore m_store;
    const PlayerRef m_bot = PlayerRef::builtIn("cycle");

    /// The person's own moves, with a space after each match.
    QString remembered(const QString &name, const QString &exceptMatchId = {})
    {
        QString letters;
        m_store.readPeople([&](PeopleQueries people) {
            for (const RememberedMatch &match : people.matchesToRemember(
                     PlayerRef::person(name).id(), Variant::Classic, exceptMatchId)) {
                for (const PerSeat<Move> &round : match.game.rounds)
                    letters += QChar(u"RPS"[static_cast<int>(round[Seat::One])]);
                letters += u' ';
            }
        });
        return letters;
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_store = HistoryStore(m_sandbox->path(u"history.sqlite"_s));
    }

    void aPersonIsKnownInEitherSeatAndAnyLetterCase()
    {
        const auto named = [](const char16_t *name) {
            return PlayerRef::person(QString::fromUtf16(name));
        };
        std::vector matches{storedMatch(named(u"Zé"), m_bot, u"RP", u"SS"),
                            storedMatch(named(u"Bia"), named(u"ZÉ"), u"R", u"S"),
                            storedMatch(named(u"zé"), named(u"Zé"), u"P", u"R"),
                            storedMatch({}, {}, u"RRR", u"PPP"),
                            storedMatch(m_bot, {}, u"RR", u"SP"),
                            storedMatch(m_bot.withName(u"Zé"_s), m_bot, u"RR", u"SP"),
                            storedMatch(named(u"Zé"), m_bot, u"SSS", u"SSS"),
                            storedMatch(named(u"Zé"), m_bot, u"", u"")};
        matches[6].info.isAssisted = true;
        matches[7].match = played({.variant = Variant::Spock}, u"RR", u"KK");
        m_store.merge(matches);

        QCOMPARE(remembered(u"Zé"_s), u"RP S P "_s);
        QCOMPARE(remembered(u"Zé"_s, matches[1].info.id), u"RP P "_s);
        QCOMPARE(remembered(u"Bia"_s), u"R "_s);
        QCOMPARE(remembered({}), u"SP "_s);
        QCOMPARE(remembered(u"' OR 1 --"_s), QString());
    }

    void onlyTheLatestMatchesAreReadAndADamagedOneIsPassedOver()
    {
        const QString rocks(maxRememberedRounds, u'R');
        m_store.merge({storedMatch({}, m_bot, u"SS", u"RR"),
                       storedMatch({}, m_bot, QString(u'S' + rocks), QString(u'S' + rocks)),
                       storedMatch({}, m_bot, u"PP", u"RR"), storedMatch({}, m_bot, u"P", u"R")});
        OtherProgram(m_store.path()).run("UPDATE moves SET letters = 'XXXX' WHERE match = 3");
        QCOMPARE(remembered({}), QString(rocks + u" P "_s));
    }

    void forgottenRoundsStaySoWhenAnotherWindowSavesTheMatchAgain()
    {
        const MatchInfo info = storedMatch({}, m_bot, u"", u"").info;
        m_store.save(info, played({}, u"RR", u"PP"));
        m_store.writePeople([](PeopleQueries people) { people.forget(PlayerRef().id(), {}); });
        QCOMPARE(remembered({}), QString());
        m_store.save(info, played({}, u"RRS", u"PPP"));
        QCOMPARE(remembered({}), u"S "_s);
    }

    void formatOneIsRememberedAlikeBeforeAndAfterItsMigration()
    {
        m_sandbox->write(u"history.sqlite"_s, readFile(dataPath(u"history-format-1.sqlite"_s)));
        const QString before = remembered(u"azul"_s);
        QVERIFY(before.startsWith(u'R'));
        m_store.writePeople(
            [](PeopleQueries people) { people.setOptedIn(u"person:azul"_s, true); });
        QCOMPARE(remembered(u"azul"_s), before);
    }
};

REGISTER_TEST(PeopleQueriesTest)
#include "people_queries_test.moc"
