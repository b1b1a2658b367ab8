#include "model/play/match_text.h"
#include "support/game_fixture.h"
#include "support/test_registry.h"

#include <QSignalSpy>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class PlayTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingSurvivesIntoTheNextMatch()
    {
        GameFixture fixture;
        AppModel &model = fixture.model;
        model.setup.setScoring(Scoring::Streak);
        fixture.play(QString(60, u'R'));
        QCOMPARE(fixture.match().stars(Seat::Two), 2);

        model.match.rematch();
        QCOMPARE(fixture.match().tally(Seat::Two), Tally{});
        QCOMPARE(model.match.forecasts().explanation().reactions(), Reactions{});
        QCOMPARE(model.match.forecasts().hitRate(Seat::One).guesses, 0);

        // The same seed in a game with no past must give the same match.
        GameFixture fresh("[match]\nscoring=streak", Rng(1).next());
        fixture.play(QString(60, u'P'));
        fresh.play(QString(60, u'P'));
        QVERIFY(fixture.match().rounds() == fresh.match().rounds());
    }

    void aRematchGetsANewSeed()
    {
        for (const std::optional<Seed> seed : {std::optional<Seed>(), std::optional<Seed>(1)}) {
            GameFixture fixture({}, seed);
            fixture.play(QString(30, u'R'));
            const std::vector<Round> first = fixture.match().rounds();
            fixture.model.match.rematch();
            fixture.play(QString(30, u'R'));
            QVERIFY(fixture.match().rounds() != first);
        }
    }

    void twoCopiesOfABotRollTheirOwnDice()
    {
        GameFixture fixture("[seat1]\nplayer=random\n[seat2]\nplayer=random");
        fixture.model.match.session().playBotRounds(300);
        QVERIFY(fixture.match().ties() < 150);
    }

    void cyclePlaysTheMovesInOrder()
    {
        GameFixture fixture("[seat2]\nplayer=cycle\n[match]\nvariant=spock");
        fixture.play(u"RRRRRRRRRRR");
        auto expected = static_cast<std::size_t>(fixture.match().rounds()[0].moves[Seat::Two]);
        for (const Round &round : fixture.match().rounds())
            QCOMPARE(round.moves[Seat::Two], allMoves[expected++ % 5]);
    }

    void aNameNeverMakesABot()
    {
        GameFixture fixture;
        MatchSetup &setup = fixture.model.setup;
        setup.setPlayer(Seat::Two, PlayerRef::person());
        for (const QString &name : {u"Computer"_s, u"random"_s, u"Reaction Matrix"_s}) {
            setup.setName(Seat::One, name);
            setup.setName(Seat::Two, name);
            const MatchConfig config = MatchSetup(fixture.store).config();
            QCOMPARE(config.players.mode(), PlayMode::TwoPeople);
            QCOMPARE(config.players.nameOf(Seat::Two), name + u" (2)"_s);
        }
        fixture.play(u"R");
        QCOMPARE(fixture.match().roundCount(), 0);
        fixture.play(u"P", Seat::Two);
        QCOMPARE(fixture.match().tally(Seat::One).score, 0);
        QCOMPARE(fixture.match().tally(Seat::Two).score, 1);
    }

    void ignoresMovesThatAreNotAllowed()
    {
        GameFixture fixture("[match]\nlength=rounds\nrounds=1");
        fixture.play(u"R", Seat::Two);
        fixture.play(u"L");
        fixture.model.match.session().playBotRounds(1);
        QCOMPARE(fixture.match().roundCount(), 0);
        fixture.play(u"RR");
        QCOMPARE(fixture.match().roundCount(), 1);
    }

    void aChangeDuringAMatchWaitsForTheNext()
    {
        GameFixture fixture;
        AppModel &model = fixture.model;
        fixture.play(u"RP");
        model.setup.setName(Seat::One, u"Ana"_s);
        QVERIFY(!model.match.hasPendingSetup());
        QCOMPARE(model.match.presenter().config().players.nameOf(Seat::One), u"Ana"_s);

        model.setup.setLength(Length::BestOf);
        QVERIFY(model.match.hasPendingSetup());
        QCOMPARE(fixture.match().roundCount(), 2);
        model.match.discardPendingSetup();
        QVERIFY(!model.match.hasPendingSetup());
        QCOMPARE(fixture.match().roundCount(), 2);

        model.setup.setVariant(Variant::Spock);
        model.match.newMatch();
        QCOMPARE(fixture.match().rules().variant, Variant::Spock);
    }

    void aThrowAfterAPeekOrAChosenSeedMarksTheMatch()
    {
        QVERIFY(GameFixture({}, 5).model.match.presenter().isAssisted());

        GameFixture fixture("[match]\nbet=false", std::nullopt);
        AppModel &model = fixture.model;
        const auto peek = [&] {
            model.preferences.setMindTiming(MindTiming::BeforeThrow);
            model.preferences.setMindTiming(MindTiming::AfterThrow);
        };
        peek();
        QVERIFY(!model.match.presenter().isAssisted());
        fixture.play(u"R");
        QVERIFY(model.match.presenter().isAssisted());

        // While the hands are closed, the forecast is for a throw that has been made.
        model.match.newMatch();
        fixture.play(u"R");
        peek();
        fixture.play(u"P");
        QVERIFY(!model.match.presenter().isAssisted());

        peek();
        model.match.session().end();
        QVERIFY(!model.writer.load(model.match.matchId()).info.isAssisted);

        model.preferences.setMindTiming(MindTiming::BeforeThrow);
        model.match.newMatch();
        fixture.play(u"S");
        QVERIFY(model.writer.load(model.match.matchId()).info.isAssisted);
    }

    void holdsAResultBackUntilTheHandsOpen()
    {
        GameFixture fixture("[match]\nlength=rounds\nrounds=1");
        const Presenter &presenter = fixture.model.match.presenter();
        const QSignalSpy mindChanges(&fixture.model.match.forecasts(), &ForecastModel::changed);
        fixture.play(u"R");
        QVERIFY(fixture.match().isOver());
        QCOMPARE(presenter.shown().roundCount(), 0);
        QCOMPARE(mindChanges.count(), 0);
        QTRY_COMPARE(presenter.phase(), Presenter::Phase::Finished);
        QVERIFY(presenter.shown().rounds() == fixture.match().rounds());
    }

    void aNewThrowCutsTheLastOneShort()
    {
        GameFixture fixture{QByteArray()};
        fixture.play(u"RPS");
        QCOMPARE(fixture.model.match.presenter().shown().roundCount(), 3);
    }

    void aNewMatchDropsAThrowInFlight()
    {
        GameFixture fixture{QByteArray()};
        fixture.play(u"R");
        const Presenter &presenter = fixture.model.match.presenter();
        QCOMPARE(presenter.phase(), Presenter::Phase::Pumping);
        fixture.model.match.newMatch();
        QCOMPARE(presenter.phase(), Presenter::Phase::Resting);

        // A later throw in another game takes as long, so the dropped one would have landed first.
        GameFixture later{QByteArray()};
        later.play(u"R");
        QTRY_COMPARE(later.model.match.presenter().shown().roundCount(), 1);
        QCOMPARE(presenter.shown().roundCount(), 0);
    }

    void zeroAndOneReadNaturallyInBothLanguages()
    {
        Translator translator;
        translator.install(Language::English);
        QCOMPARE(MatchText::matchSummary(played({}, u"R", u"R")), u"1 round · 1 tie"_s);
        QCOMPARE(MatchText::matchSummary(played({}, u"RR", u"RR")), u"2 rounds · 2 ties"_s);
        translator.install(Language::Portuguese);
        QCOMPARE(MatchText::matchSummary(played({}, u"RR", u"PS")), u"2 rodadas"_s);
    }
};

REGISTER_TEST(PlayTest)
#include "play_test.moc"
