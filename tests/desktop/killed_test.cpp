#include "model/app_model.h"
#include "support/desktop.h"
#include "support/must.h"
#include "support/phone.h"
#include "support/test_registry.h"

#include <QDir>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// The real program is ended from outside, in the middle of some work.
class KilledTest : public QObject
{
    Q_OBJECT

public:
    static constexpr const char *neededPrograms = Desktop::neededPrograms;

private:
    static void end(Desktop &desktop)
    {
        QFETCH(const bool, isKill);
        if (isKill)
            desktop.game().kill();
        else
            desktop.game().terminate();
        QVERIFY(desktop.game().waitForFinished());
    }

    static void addSignals()
    {
        QTest::addColumn<bool>("isKill");
        QTest::newRow("SIGTERM") << false;
        QTest::newRow("SIGKILL") << true;
    }

private slots:
    void aDraftSurvives_data() { addSignals(); }
    void aDraftSurvives()
    {
        Desktop desktop;
        const QString drafts = QFileInfo(HistoryStore::defaultPath()).path() + "/drafts"_L1;
        desktop.launch();
        Desktop::press(u"ctrl+b 7"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(drafts).entryList({u"*.json"_s}).isEmpty(), 60'000);
        end(desktop);

        Isolation isolation;
        WorkshopModel workshop(isolation, QFileInfo(drafts).path());
        workshop.restoreDraft();
        QCOMPARE(workshop.draft().tickets(0, 0), 7);
    }

    void aRoomSurvives_data() { addSignals(); }
    void aRoomSurvives()
    {
        Desktop desktop;
        const auto openRoom = [&] {
            return QString::fromLatin1(desktop.game()
                                           .startAndRead(QStringLiteral(BUILD_DIR "/bin/jokenpo"),
                                                         {u"--room"_s, u"127.0.0.1:0"_s})
                                           .trimmed());
        };
        const QString url = openRoom();
        Phone phone(url);
        phone.play("RPSRRPS");
        const QJsonValue track = phone.bet()[u"track"];
        end(desktop);

        QCOMPARE(openRoom(), url);
        QCOMPARE(phone.post("state").status, 200);
        QCOMPARE(phone.bet()[u"track"], track);
        phone.play("S");
        QCOMPARE(phone.throws(), 8);
    }

    void aTournamentSurvives_data() { addSignals(); }
    void aTournamentSurvives()
    {
        Desktop desktop;
        HistoryStore store;
        Plan plan{.entrants = {PlayerRef::builtIn("champion"), PlayerRef::builtIn("random")},
                  .games = 10'000};
        const Archive begun{plan, Roster(2), {MatchRecord{.pairing = {{0, 1}}}}};
        store.saveTournament({u"begun"_s, QDateTime::currentDateTime(), 2, begun.toBytes()});
        desktop.launch();
        Desktop::press(u"ctrl+2 Return"_s);
        const auto storedMatches = [&] {
            return must(Archive::fromBytes(store.tournamentContent(store.tournaments().at(0).id)))
                .records.size();
        };
        QTRY_VERIFY_WITH_TIMEOUT(storedMatches() > 1, 60'000);
        const qsizetype before = storedMatches();
        end(desktop);
        QCOMPARE_GE(storedMatches(), before);
        QCOMPARE_LT(storedMatches(), plan.games);
    }
};

REGISTER_TEST(KilledTest)
#include "killed_test.moc"
