#include "support/game_fixture.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

struct Listener : GameFixture
{
    explicit Listener(const QByteArray &settings)
        : GameFixture(settings)
    {
        QObject::connect(&model.sounds, &SoundCues::due, &model.sounds,
                         [this](Sound sound) { heard << sound; });
    }

    QList<Sound> heard;
};

} // namespace

class SoundCuesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachResultHasItsSound()
    {
        using enum Sound;
        Listener player("[seat2]\nplayer=rock\n[view]\nreducedMotion=true");
        player.play(u"PPPRSP");
        player.model.match.session().end();
        QCOMPARE(player.heard, QList({Win, Streak, Streak, Tie, Loss, Win, Victory}));

        player.heard.clear();
        player.model.match.newMatch();
        player.play(u"SS");
        player.model.match.session().end();
        QCOMPARE(player.heard, QList({Loss, Loss, Defeat}));
    }

    void theResultWaitsForTheHands()
    {
        Listener player("[seat2]\nplayer=rock");
        player.play(u"P");
        QCOMPARE(player.heard, QList{Sound::Throw});
        QTRY_COMPARE(player.heard, QList({Sound::Throw, Sound::Win}));
    }

    void everyLockedMoveSoundsTheSame()
    {
        for (const Seat seat : bothSeats) {
            for (const Move move : allMoves) {
                Listener friends("[seat2]\nplayer=person\n[match]\nvariant=spock");
                friends.model.match.session().commit(seat, move);
                QCOMPARE(friends.heard, QList{Sound::Lock});
            }
        }
    }

    void racingBotsAreHeardOnlyAtTheEnd()
    {
        Listener audience("[seat1]\nplayer=cycle\n[match]\nlength=rounds\nrounds=200");
        audience.model.match.autoplay().setSpeedLevel(5);
        audience.model.match.autoplay().setRunning(true);
        QTRY_COMPARE(audience.model.match.presenter().phase(), Presenter::Phase::Finished);
        QCOMPARE(audience.heard.size(), 1);
    }

    void theMuteIsKept()
    {
        Listener player("[view]\nreducedMotion=true");
        player.model.preferences.setMuted(true);
        player.play(u"RPS");
        QCOMPARE(player.heard, QList<Sound>());
        QVERIFY(Preferences(player.store).isMuted());
    }
};

REGISTER_TEST(SoundCuesTest)
#include "sound_cues_test.moc"
