#include "model/app_model.h"

#include <QRandomGenerator>

namespace jokenpo {

AppModel::AppModel(SettingsStore &store, const QString &historyPath, std::optional<Seed> chosenSeed,
                   QObject *parent)
    : QObject(parent)
    , m_preferences(store)
    , m_setup(store)
    , m_writer(historyPath)
    , m_recorder(m_session, m_writer)
    , m_mind(m_presenter)
    , m_sounds(m_preferences)
    , m_saved(m_tournament, m_writer)
    , m_chosenSeed(chosenSeed)
{
    connect(&m_setup, &MatchSetup::changed, this, &AppModel::onSetupChanged);
    connect(&m_session, &PlaySession::started, this,
            [this] { m_presenter.begin(m_session.config()); });
    connect(&m_session, &PlaySession::advanced, this, &AppModel::onMatchAdvanced);
    connect(&m_session, &PlaySession::relabelled, this,
            [this] { m_presenter.relabel(m_session.config().players, m_session.isAssisted()); });
    connect(&m_session, &PlaySession::forecastSent, &m_mind, &ForecastModel::relayForecast);
    connect(&m_session, &PlaySession::locked, this, [this] {
        if (m_session.config().players.mode() == PlayMode::TwoPeople)
            m_sounds.cue(Sound::Lock);
    });
    m_sounds.follow(m_presenter);
    connect(&m_autoplay, &Autoplay::roundsDue, &m_session, &PlaySession::playBotRounds);
    connect(&m_autoplay, &Autoplay::changed, this, [this] {
        if (!m_autoplay.isRunning())
            m_session.playBotRounds(0); // Rounds that a slow external bot still owes.
        applyMotion();
    });
    connect(&m_preferences, &Preferences::reducedMotionChanged, this, &AppModel::applyMotion);
    connect(&m_preferences, &Preferences::mindTimingChanged, this, &AppModel::applyMindTiming);

    applyMotion();
    newMatch();
}

void AppModel::newMatch()
{
    m_autoplay.setRunning(false);
    m_recorder.leave();
    m_session.start(m_setup.config(), nextSeed());
    if (m_chosenSeed)
        m_session.markAssisted();
    applyMindTiming();
    emit pendingSetupChanged();
}

void AppModel::rematch()
{
    newMatch();
    m_autoplay.setRunning(m_session.config().players.mode() == PlayMode::Watch);
}

bool AppModel::canResume(const MatchSummary &summary)
{
    return !summary.result
           && std::ranges::none_of(summary.info.players.values, &PlayerRef::program);
}

QString AppModel::resume(const QString &id)
{
    if (id == m_recorder.matchId())
        return {};
    if (const std::optional<HistoryError> &error = m_writer.error();
        error && m_writer.isWaiting(id))
        return error->message;
    MatchLock lock(m_writer.store().path(), id);
    if (!lock.tryLock())
        return tr("Another window is playing that match.");
    std::optional<StoredMatch> stored;
    try {
        stored = m_writer.store().load(id);
    } catch (const Error &error) {
        return error.message;
    }
    if (!stored || !canResume({.info = stored->info, .result = stored->match.result()}))
        return tr("That match has been finished or deleted.");

    // The match on show is put away first, or it would tryLock the other's names.
    newMatch();
    m_setup.adopt(MatchConfig::of(*stored));
    m_session.start(m_setup.config(), stored->info.seed.value_or(nextSeed()),
                    stored->match.rounds());
    m_recorder.adopt(stored->info, std::move(lock));
    if (stored->info.isAssisted)
        m_session.markAssisted();
    applyMindTiming();
    m_recorder.save();
    onMatchAdvanced();
    emit pendingSetupChanged();
    return {};
}

std::optional<MatchSummary> AppModel::interruptedMatch()
{
    try {
        for (const MatchSummary &open : m_writer.store().openMatches()) {
            if (canResume(open) && MatchLock(m_writer.store().path(), open.info.id).tryLock())
                return open;
        }
    } catch (const HistoryError &error) {
        emit historyUnreadable(error);
    }
    return std::nullopt;
}

void AppModel::declineResume(const QString &id)
{
    m_writer.submit(u'-' + id, [id](HistoryStore &store) {
        if (MatchLock(store.path(), id).tryLock())
            store.stopOffering(id);
    });
}

const BotInfo *AppModel::nextLevel() const
{
    const MatchConfig &config = m_presenter.config();
    const std::optional<Seat> person = config.players.soloSeat();
    if (!person || winnerOf(m_presenter.shown().result().value_or(Outcome::Tie)) != person)
        return nullptr;
    const BotInfo *beaten = config.players[opponentOf(*person)].botInfo();
    return beaten ? botAbove(beaten->level) : nullptr;
}

void AppModel::playNextLevel()
{
    const BotInfo *next = nextLevel();
    const std::optional<Seat> person = m_presenter.config().players.soloSeat();
    if (!next || !person)
        return;
    MatchConfig config = m_setup.config();
    config.players = m_presenter.config().players;
    config.players[opponentOf(*person)] = PlayerRef::builtIn(next->id);
    m_setup.adopt(config);
    // If the set-up already named that bot, nothing has started.
    if (m_session.match().isOver())
        newMatch();
}

bool AppModel::hasPendingSetup() const
{
    return !m_setup.config().playsLike(m_session.config());
}

void AppModel::discardPendingSetup()
{
    m_setup.adopt(m_session.config());
}

void AppModel::onSetupChanged()
{
    const MatchConfig wanted = m_setup.config();
    for (const Seat seat : bothSeats) {
        if (wanted.players[seat].isPerson() && m_session.config().players[seat].isPerson())
            m_session.rename(seat, wanted.players[seat].name());
    }

    // A match counts as under way until its result has been seen.
    const bool isUnderWay =
        m_session.match().roundCount() > 0 && m_presenter.phase() != Presenter::Phase::Finished;
    if (hasPendingSetup() && !isUnderWay)
        newMatch();
    else
        emit pendingSetupChanged();
}

void AppModel::onMatchAdvanced()
{
    m_presenter.catchUp(m_session.match(), m_session.faults());
    if (m_session.match().isOver())
        m_autoplay.setRunning(false);
}

void AppModel::applyMindTiming()
{
    m_mind.setTiming(m_preferences.mindTiming());
    if (m_mind.isPeeking())
        m_session.markAssisted();
}

void AppModel::applyMotion()
{
    m_presenter.setPace(m_autoplay.pace(m_preferences.reducedMotion()));
}

Seed AppModel::nextSeed()
{
    if (!m_chosenSeed)
        return QRandomGenerator::system()->generate64();
    // An unplayed match keeps its seed, so that choosing an opponent does not use the seed up.
    if (m_session.match().roundCount() > 0)
        m_chosenSeed = Rng(*m_chosenSeed).next();
    return *m_chosenSeed;
}

} // namespace jokenpo
