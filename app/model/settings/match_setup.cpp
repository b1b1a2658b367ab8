#include "model/settings/match_setup.h"

#include "model/settings/settings_store.h"
#include "players/table_file.h"
#include "text/player_name.h"

#include <QFileInfo>

#include <algorithm>

namespace jokenpo {
namespace {

constexpr ChoiceSetting<Variant, 2> variantSetting{"match/variant", variantIds, Variant::Classic};
constexpr ChoiceSetting<Length, 3> lengthSetting{"match/length", lengthIds, Length::Free};
constexpr ChoiceSetting<Scoring, 2> scoringSetting{"match/scoring", scoringIds, Scoring::Simple};
constexpr NumberSetting bestOfSetting{"match/bestOf", 1, maxRounds, 5};
constexpr NumberSetting roundsSetting{"match/rounds", 1, maxRounds, 100};
constexpr NumberSetting warmUpSetting{"match/warmUp", 0, maxRounds, defaultWarmUp};
constexpr auto isBetKey = "match/bet";
constexpr PerSeat<const char *> playerKeys{"seat1/player", "seat2/player"};
constexpr PerSeat<const char *> nameKeys{"seat1/name", "seat2/name"};
constexpr PerSeat<const char *> programKeys{"seat1/program", "seat2/program"};
constexpr std::string_view programId = "program";
constexpr std::string_view personId = "person";

PlayerRef loadPlayer(const SettingsStore &store, Seat seat)
{
    const std::string id = store.text(playerKeys[seat]).toStdString();
    const QString path = store.text(programKeys[seat]);
    // A table bot whose file has gone keeps its seat, and says so there.
    if (id == programId && (QFileInfo(path).isFile() || TableFile::isNamedBy(path)))
        return PlayerRef::fromFile(path);
    if (findBot(id))
        return PlayerRef::builtIn(id);
    return id == personId || seat == Seat::One ? PlayerRef::person()
                                               : PlayerRef::builtIn(reactionMatrixId);
}

/// A person's name is kept apart, and an external bot announces its own in each match.
PlayerRef asChoice(const PlayerRef &player)
{
    return player.isTableBot() ? player : player.withName({});
}

} // namespace

MatchSetup::MatchSetup(SettingsStore &store, bool startsWithBet, QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_choices(load(store, startsWithBet))
{
}

MatchConfig MatchSetup::config() const
{
    if (!m_choices.isBet)
        return configBehindBet();
    return MatchConfig::ofBet(PlayerRef::person(name(Seat::One)), m_choices.variant,
                              m_choices.warmUp);
}

MatchConfig MatchSetup::configBehindBet() const
{
    const int count = m_choices.length == Length::BestOf ? m_choices.bestOf : m_choices.rounds;
    const MatchRules rules{m_choices.variant, m_choices.length, count, m_choices.scoring};
    MatchConfig config{m_choices.players, rules.normalized(), m_choices.warmUp};
    for (const Seat seat : bothSeats) {
        if (config.players[seat].isPerson())
            config.players[seat] = PlayerRef::person(m_choices.names[seat]);
    }
    return config;
}

template <typename Edit>
void MatchSetup::change(Edit edit)
{
    const Choices before = m_choices;
    const QVariantMap storedBefore = storedValues();
    edit();
    for (const Seat seat : bothSeats) {
        if (!before.players[seat].isPerson())
            m_lastBots[seat] = before.players[seat];
    }
    if (m_choices == before)
        return;
    if (m_store.text(isBetKey).isEmpty())
        m_store.write(isBetKey, m_choices.isBet);
    const QVariantMap stored = storedValues();
    for (const auto [key, value] : stored.asKeyValueRange()) {
        if (value != storedBefore[key])
            m_store.write(key, value);
    }
    emit changed();
}

void MatchSetup::setBet(bool isBet)
{
    change([&] { m_choices.isBet = isBet; });
}

void MatchSetup::setMode(PlayMode mode)
{
    const PlayMode before = config().players.mode();
    if (mode == before)
        return;
    if (before == PlayMode::Solo)
        m_returnsToBet = m_choices.isBet;
    change([&] {
        m_choices.isBet = mode == PlayMode::Solo && m_returnsToBet;
        seatFor(mode);
    });
}

void MatchSetup::setPlayer(Seat seat, const PlayerRef &player)
{
    change([&] {
        if (m_choices.isBet)
            seatFor(PlayMode::Solo);
        m_choices.isBet = false;
        m_choices.players[seat] = asChoice(player);
    });
}

void MatchSetup::seatFor(PlayMode mode)
{
    Players &players = m_choices.players;
    const bool gainsLeftBot = mode == PlayMode::Watch && players[Seat::One].isPerson();
    const PerSeat<bool> wantsBot{mode == PlayMode::Watch, mode != PlayMode::TwoPeople};
    for (const Seat seat : bothSeats) {
        if (wantsBot[seat] == players[seat].isPerson())
            players[seat] = wantsBot[seat] ? m_lastBots[seat] : PlayerRef::person();
    }
    if (gainsLeftBot && players[Seat::One] == players[Seat::Two]) {
        const bool isMindReader = players[Seat::Two] == PlayerRef::builtIn(mindReaderId);
        players[Seat::One] = PlayerRef::builtIn(isMindReader ? reactionMatrixId : mindReaderId);
    }
}

void MatchSetup::setName(Seat seat, const QString &typed)
{
    change([&] { m_choices.names[seat] = tidyName(typed); });
}

void MatchSetup::setVariant(Variant variant)
{
    change([&] { m_choices.variant = variant; });
}

void MatchSetup::setLength(Length length)
{
    change([&] { m_choices.length = length; });
}

void MatchSetup::setBestOf(int count)
{
    change([&] {
        m_choices.length = Length::BestOf;
        m_choices.setCount(count);
    });
}

void MatchSetup::setCount(int count)
{
    change([&] { m_choices.setCount(count); });
}

void MatchSetup::setScoring(Scoring scoring)
{
    change([&] { m_choices.scoring = scoring; });
}

void MatchSetup::setWarmUp(int rounds)
{
    change([&] { m_choices.warmUp = std::clamp(rounds, 0, maxRounds); });
}

void MatchSetup::adopt(const MatchConfig &config)
{
    change([&] {
        m_choices.isBet = config.isBet();
        m_choices.variant = config.rules.variant;
        m_choices.warmUp = config.warmUp;
        if (config.isBet()) {
            m_choices.names[Seat::One] = config.players[Seat::One].name();
            return;
        }
        for (const Seat seat : bothSeats) {
            m_choices.players[seat] = asChoice(config.players[seat]);
            if (config.players[seat].isPerson())
                m_choices.names[seat] = config.players[seat].name();
        }
        m_choices.length = config.rules.length;
        m_choices.setCount(config.rules.count);
        if (config.rules.length != Length::BestOf)
            m_choices.scoring = config.rules.scoring;
    });
}

void MatchSetup::Choices::setCount(int count)
{
    if (length == Length::BestOf)
        bestOf = std::clamp(count, 1, maxRounds);
    else if (length == Length::Rounds)
        rounds = std::clamp(count, 1, maxRounds);
}

MatchSetup::Choices MatchSetup::load(const SettingsStore &store, bool startsWithBet)
{
    return {.players = {loadPlayer(store, Seat::One), loadPlayer(store, Seat::Two)},
            .names = {tidyName(store.text(nameKeys[Seat::One])),
                      tidyName(store.text(nameKeys[Seat::Two]))},
            .variant = store.read(variantSetting),
            .length = store.read(lengthSetting),
            .bestOf = store.read(bestOfSetting),
            .rounds = store.read(roundsSetting),
            .scoring = store.read(scoringSetting),
            .warmUp = store.read(warmUpSetting),
            .isBet = store.text(isBetKey).isEmpty() ? startsWithBet : store.flag(isBetKey)};
}

QVariantMap MatchSetup::storedValues() const
{
    QVariantMap values;
    const auto put = [&](const char *key, const QVariant &value) {
        values.insert(QString::fromLatin1(key), value);
    };
    for (const Seat seat : bothSeats) {
        const PlayerRef &player = m_choices.players[seat];
        const QString kind = QString::fromUtf8(player.isPerson() ? personId : programId);
        put(playerKeys[seat], player.botInfo() ? player.toText() : kind);
        put(programKeys[seat], player.location());
        put(nameKeys[seat], m_choices.names[seat]);
    }
    put(variantSetting.key, variantSetting.wordFor(m_choices.variant));
    put(lengthSetting.key, lengthSetting.wordFor(m_choices.length));
    put(bestOfSetting.key, m_choices.bestOf);
    put(roundsSetting.key, m_choices.rounds);
    put(scoringSetting.key, scoringSetting.wordFor(m_choices.scoring));
    put(warmUpSetting.key, m_choices.warmUp);
    put(isBetKey, m_choices.isBet);
    return values;
}

} // namespace jokenpo
