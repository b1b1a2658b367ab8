#include "model/game.h"

#include <QRandomGenerator>

namespace jokenpo {

Game::Game(SettingsStore &store, const QString &historyPath, std::optional<Seed> chosenSeed,
           QObject *parent)
    : QObject(parent)
    , m_preferences(store)
    , m_setup(store)
    , m_saver(historyPath)
    , m_recorder(m_session, m_saver)
    , m_mind(m_presenter)
    , m_sounds(m_preferences)
    , m_shelf(m_tournament, m_saver)
    , m_chosenSeed(chosenSeed)
{
    connect(&m_setup, &MatchSetup::changed, this, &Game::onSetupChanged);
    connect(&m_session, &PlaySession::started, this,
            [this] { m_presenter.begin(m_session.config()); });
    connect(&m_session, &PlaySession::advanced, this, &Game::onMatchAdvanced);
    connect(&m_session, &PlaySession::relabelled, this,
            [this] { m_presenter.relabel(m_session.config().players, m_session.isAssisted()); });
    connect(&m_session, &PlaySession::forecastSent, &m_mind, &Mind::relayForecast);
    connect(&m_session, &PlaySession::locked, this, [this] {
        if (m_session.config().mode() == PlayMode::TwoPeople)
            m_sounds.cue(Sound::Lock);
    });
    m_sounds.follow(m_presenter);
    connect(&m_autoplay, &Autoplay::roundsDue, &m_session, &PlaySession::playBotRounds);
    connect(&m_autoplay, &Autoplay::changed, this, [this] {
        if (!m_autoplay.isRunning())
            m_session.playBotRounds(0); // Rounds that a slow external bot still owes.
        applyMotion();
    });
    connect(&m_preferences, &Preferences::reducedMotionChanged, this, &Game::applyMotion);
    connect(&m_preferences, &Preferences::mindTimingChanged, this, &Game::applyMindTiming);

    applyMotion();
    newMatch();
}

void Game::newMatch()
{
    m_autoplay.setRunning(false);
    m_recorder.leave();
    m_session.start(m_setup.config(), nextSeed());
    if (m_chosenSeed)
        m_session.markAssisted();
    applyMindTiming();
    emit pendingSetupChanged();
}

void Game::rematch()
{
    newMatch();
    m_autoplay.setRunning(m_session.config().mode() == PlayMode::Watch);
}

bool Game::canResume(const MatchSummary &summary)
{
    const MatchConfig config = MatchConfig::of(summary.info, summary.rules);
    return !summary.result && std::ranges::all_of(config.players.values, [](const Player &player) {
        return player.program.isEmpty();
    });
}

QString Game::resume(const QString &id)
{
    if (id == m_recorder.matchId())
        return {};
    if (const std::optional<StoreError> &trouble = m_saver.trouble();
        trouble && m_saver.isWaiting(id))
        return trouble->message();
    MatchClaim claim(m_saver.store().path(), id);
    if (!claim.take())
        return tr("Another window is playing that match.");
    std::optional<StoredMatch> stored;
    try {
        stored = m_saver.store().load(id);
    } catch (const StoreError &error) {
        return error.message();
    }
    if (!stored || !canResume({.info = stored->info, .result = stored->match.result()}))
        return tr("That match has been finished or deleted.");

    // The match on show is put away first, or it would take the other's names.
    newMatch();
    m_setup.adopt(MatchConfig::of(stored->info, stored->match.rules()));
    m_session.start(m_setup.config(), stored->info.seed.value_or(nextSeed()),
                    stored->match.rounds());
    m_recorder.adopt(stored->info, std::move(claim));
    if (stored->info.isAssisted)
        m_session.markAssisted();
    applyMindTiming();
    m_recorder.save();
    onMatchAdvanced();
    emit pendingSetupChanged();
    return {};
}

std::optional<MatchSummary> Game::interruptedMatch()
{
    try {
        for (const MatchSummary &open : m_saver.store().openMatches()) {
            if (canResume(open) && MatchClaim(m_saver.store().path(), open.info.id).take())
                return open;
        }
    } catch (const StoreError &error) {
        emit historyUnreadable(error);
    }
    return std::nullopt;
}

void Game::passOver(const QString &id)
{
    m_saver.submit(u'-' + id, [id](HistoryStore &store) {
        if (MatchClaim(store.path(), id).take())
            store.stopOffering(id);
    });
}

const BotInfo *Game::nextRung() const
{
    const MatchConfig &config = m_presenter.config();
    const std::optional<Seat> person = config.soloSeat();
    if (!person || winnerOf(m_presenter.shown().result().value_or(Outcome::Tie)) != person)
        return nullptr;
    const BotInfo *beaten = config.players[opponentOf(*person)].bot;
    return beaten ? botAbove(beaten->level) : nullptr;
}

void Game::climb()
{
    const BotInfo *next = nextRung();
    const std::optional<Seat> person = m_presenter.config().soloSeat();
    if (!next || !person)
        return;
    MatchConfig config = m_setup.config();
    config.players = m_presenter.config().players;
    config.players[opponentOf(*person)].bot = next;
    m_setup.adopt(config);
    // If the set-up already named that bot, nothing has started.
    if (m_session.match().isOver())
        newMatch();
}

bool Game::hasPendingSetup() const
{
    return !m_setup.config().playsLike(m_session.config());
}

void Game::discardPendingSetup()
{
    m_setup.adopt(m_session.config());
}

void Game::onSetupChanged()
{
    const MatchConfig wanted = m_setup.config();
    for (const Seat seat : bothSeats)
        m_session.rename(seat, wanted.players[seat].name);

    // A match counts as under way until its result has been seen.
    const bool isUnderWay =
        m_session.match().roundCount() > 0 && m_presenter.phase() != Presenter::Phase::Finished;
    if (hasPendingSetup() && !isUnderWay)
        newMatch();
    else
        emit pendingSetupChanged();
}

void Game::onMatchAdvanced()
{
    m_presenter.catchUp(m_session.match(), m_session.faults());
    if (m_session.match().isOver())
        m_autoplay.setRunning(false);
}

void Game::applyMindTiming()
{
    m_mind.setTiming(m_preferences.mindTiming());
    if (m_mind.isPeeking())
        m_session.markAssisted();
}

void Game::applyMotion()
{
    m_presenter.setPace(m_autoplay.pace(m_preferences.reducedMotion()));
}

Seed Game::nextSeed()
{
    if (!m_chosenSeed)
        return QRandomGenerator::system()->generate64();
    // An unplayed match keeps its seed, so that choosing an opponent does not use the seed up.
    if (m_session.match().roundCount() > 0)
        m_chosenSeed = Rng(*m_chosenSeed).next();
    return *m_chosenSeed;
}

} // namespace jokenpo
