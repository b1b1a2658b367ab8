#include "support/game_fixture.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

MatchConfig firstLaunch()
{
    return {{PlayerRef::person(), PlayerRef::builtIn(reactionMatrixId)}, {}, 30};
}

} // namespace

class SettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void opensFormatOne()
    {
        GameFixture fixture(readFile(dataPath(u"settings-format-1.conf"_s)));
        const MatchConfig expected{
            {PlayerRef::person(u"Conceição, a <b>grande</b>"_s), PlayerRef::builtIn("cycle")},
            {Variant::Spock, Length::Rounds, 250, Scoring::Streak},
            12};
        QCOMPARE(fixture.model.setup.config(), expected);
        fixture.model.setup.setLength(Length::BestOf);
        QCOMPARE(fixture.model.setup.config().rules.count, 7);
        fixture.model.setup.setPlayer(Seat::Two, PlayerRef::person());
        QCOMPARE(fixture.model.setup.config().players[Seat::Two].name(), u"Zé"_s);

        const Preferences &preferences = fixture.model.preferences;
        QCOMPARE(preferences.language(), Language::Portuguese);
        QCOMPARE(preferences.theme(), ThemeChoice::Dark);
        QCOMPARE(preferences.mindTiming(), MindTiming::BeforeThrow);
        QVERIFY(preferences.reducedMotion());
    }

    void oddNamesComeBackFromTheFile()
    {
        for (const QString &name : {u"a,b;c=\"d\"\\"_s, u"@Variant(x)"_s, u"😀 [x]"_s}) {
            const Sandbox sandbox;
            {
                SettingsStore store(sandbox.path(u"a.conf"_s));
                MatchSetup(store).setName(Seat::One, name);
            }
            // A copy, because Qt would serve the same path from memory.
            const GameFixture reopened(readFile(sandbox.path(u"a.conf"_s)));
            QCOMPARE(reopened.model.setup.config().players[Seat::One].name(), name);
        }
    }

    void aBadValueFallsBackAndSparesTheRest()
    {
        const GameFixture fixture(
            "[match]\nlength=rounds\nrounds=100001\nwarmUp=-1\nvariant=1\n"
            "scoring=a,b\nbestOf=3.5\n[seat1]\nplayer=nobody\n[seat2]\nplayer=\n"
            "[view]\ntheme=pink\nreducedMotion=maybe\nlanguage=pt_BR\n");
        MatchConfig expected = firstLaunch();
        expected.rules = {.length = Length::Rounds, .count = 100};
        QCOMPARE(fixture.model.setup.config(), expected);
        QCOMPARE(fixture.model.preferences.theme(), ThemeChoice::System);
        QCOMPARE(fixture.model.preferences.language(), Language::Portuguese);
        QVERIFY(!fixture.model.preferences.reducedMotion());
    }

    void aFileOfNoiseGivesTheDefaultsAndCanBeSavedOver()
    {
        Rng rng(1);
        for (int trial = 0; trial < 30; ++trial) {
            QByteArray noise(600, 0);
            std::ranges::generate(noise, [&] { return static_cast<char>(rng.next()); });
            const Sandbox sandbox;
            const QString path = sandbox.write(u"a.conf"_s, noise);
            {
                SettingsStore store(path);
                MatchSetup setup(store);
                QCOMPARE(setup.config(), firstLaunch());
                setup.setWarmUp(7);
            }
            QCOMPARE(GameFixture(readFile(path)).model.setup.config().warmUp, 7);
        }
    }

    void aWindowWritesOnlyWhatItChanged()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path(u"a.conf"_s);
        SettingsStore one(path);
        SettingsStore two(path);
        MatchSetup inOne(one);
        MatchSetup inTwo(two);
        inOne.setName(Seat::One, u"Ana"_s);
        waitForTasks();
        inTwo.setVariant(Variant::Spock);
        waitForTasks();

        const MatchConfig stored = GameFixture(readFile(path)).model.setup.config();
        QCOMPARE(stored.players[Seat::One].name(), u"Ana"_s);
        QCOMPARE(stored.rules.variant, Variant::Spock);
    }

    void aLanguageForOneRunIsNotStored()
    {
        GameFixture fixture;
        fixture.model.preferences.overrideLanguage(Language::Portuguese);
        QCOMPARE(Preferences(fixture.store).languageChoice(), LanguageChoice::System);
    }
};

REGISTER_TEST(SettingsTest)
#include "settings_test.moc"
