#include "model/game.h"

#include <QRandomGenerator>

namespace jokenpo {

Game::Game(SettingsStore &store, std::optional<Seed> chosenSeed, QObject *parent)
    : QObject(parent)
    , m_preferences(store)
    , m_setup(store)
    , m_mind(m_presenter)
    , m_chosenSeed(chosenSeed)
{
    connect(&m_setup, &MatchSetup::changed, this, &Game::onSetupChanged);
    connect(&m_session, &PlaySession::started, this,
            [this] { m_presenter.begin(m_session.config()); });
    connect(&m_session, &PlaySession::advanced, this, &Game::onMatchAdvanced);
    connect(&m_session, &PlaySession::relabelled, this,
            [this] { m_presenter.relabel(m_session.config().players, m_session.isAssisted()); });
    connect(&m_session, &PlaySession::forecastSent, &m_mind, &Mind::relayForecast);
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
    m_presenter.setAnimated(!m_preferences.reducedMotion() && !m_autoplay.outrunsAnimation());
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
