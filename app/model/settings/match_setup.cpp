#include "model/settings/match_setup.h"

#include "model/settings/settings_store.h"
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
constexpr PerSeat<const char *> playerKeys{"seat1/player", "seat2/player"};
constexpr PerSeat<const char *> nameKeys{"seat1/name", "seat2/name"};
constexpr PerSeat<const char *> programKeys{"seat1/program", "seat2/program"};
constexpr std::string_view programId = "program";
constexpr std::string_view personId = "person";

Player loadPlayer(const SettingsStore &store, Seat seat)
{
    const std::string id = store.text(playerKeys[seat]).toStdString();
    const QString name = tidyName(store.text(nameKeys[seat]));
    if (const QFileInfo file(store.text(programKeys[seat])); id == programId && file.isFile())
        return {nullptr, name, file.absoluteFilePath()};
    const BotInfo *bot = findBot(id);
    if (!bot && id != personId && seat == Seat::Two)
        bot = findBot(reactionMatrixId);
    return {bot, name};
}

} // namespace

MatchSetup::MatchSetup(SettingsStore &store, QObject *parent)
    : QObject(parent)
    , m_store(store)
    , m_choices(load(store))
{
}

MatchConfig MatchSetup::config() const
{
    const int count = m_choices.length == Length::BestOf ? m_choices.bestOf : m_choices.rounds;
    const MatchRules rules{m_choices.variant, m_choices.length, count, m_choices.scoring};
    return {m_choices.players, rules.normalized(), m_choices.warmUp};
}

template <typename Edit>
void MatchSetup::change(Edit edit)
{
    const Choices before = m_choices;
    edit();
    if (m_choices == before)
        return;
    save();
    emit changed();
}

void MatchSetup::setBot(Seat seat, const BotInfo *bot)
{
    change([&] { m_choices.players[seat] = {bot, m_choices.players[seat].name}; });
}

void MatchSetup::setProgram(Seat seat, const QString &path)
{
    change([&] { m_choices.players[seat] = {nullptr, m_choices.players[seat].name, path}; });
}

void MatchSetup::setName(Seat seat, const QString &typed)
{
    change([&] { m_choices.players[seat].name = tidyName(typed); });
}

void MatchSetup::setVariant(Variant variant)
{
    change([&] { m_choices.variant = variant; });
}

void MatchSetup::setLength(Length length)
{
    change([&] { m_choices.length = length; });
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
        m_choices.players = config.players;
        for (Player &player : m_choices.players.values)
            player.botName.clear();
        m_choices.variant = config.rules.variant;
        m_choices.length = config.rules.length;
        m_choices.setCount(config.rules.count);
        if (config.rules.length != Length::BestOf)
            m_choices.scoring = config.rules.scoring;
        m_choices.warmUp = config.warmUp;
    });
}

void MatchSetup::Choices::setCount(int count)
{
    if (length != Length::Free)
        (length == Length::BestOf ? bestOf : rounds) = std::clamp(count, 1, maxRounds);
}

MatchSetup::Choices MatchSetup::load(const SettingsStore &store)
{
    return {.players = {loadPlayer(store, Seat::One), loadPlayer(store, Seat::Two)},
            .variant = store.read(variantSetting),
            .length = store.read(lengthSetting),
            .bestOf = store.read(bestOfSetting),
            .rounds = store.read(roundsSetting),
            .scoring = store.read(scoringSetting),
            .warmUp = store.read(warmUpSetting)};
}

void MatchSetup::save()
{
    for (const Seat seat : bothSeats) {
        const Player &player = m_choices.players[seat];
        const std::string_view other = player.program.isEmpty() ? personId : programId;
        const std::string id(player.bot ? player.bot->id : other);
        m_store.write(programKeys[seat], player.program);
        m_store.write(playerKeys[seat], QString::fromStdString(id));
        m_store.write(nameKeys[seat], player.name);
    }
    m_store.write(variantSetting, m_choices.variant);
    m_store.write(lengthSetting, m_choices.length);
    m_store.write(bestOfSetting.key, m_choices.bestOf);
    m_store.write(roundsSetting.key, m_choices.rounds);
    m_store.write(scoringSetting, m_choices.scoring);
    m_store.write(warmUpSetting.key, m_choices.warmUp);
}

} // namespace jokenpo
