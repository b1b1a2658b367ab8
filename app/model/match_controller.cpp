#include "model/match_controller.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace jokenpo {

MatchController::MatchController(MatchSetup &setup, const Preferences &preferences,
                                 HistoryWriter &writer, Isolation &isolation,
                                 std::optional<Seed> chosenSeed, QObject *parent)
    : QObject(parent)
    , m_setup(setup)
    , m_preferences(preferences)
    , m_writer(writer)
    , m_isolation(isolation)
    , m_people(writer)
    , m_live(writer, m_people)
    , m_memory(m_live.session, m_live.presenter, m_live.saver, m_people, !chosenSeed)
    , m_handover(m_live.session, m_people)
    , m_strongestTell(m_live.session, m_live.presenter, m_live.saver, m_people, writer)
    , m_bestBet(m_live.session, m_live.saver, writer)
    , m_chosenSeed(chosenSeed)
{
    connect(&setup, &MatchSetup::changed, this, &MatchController::onSetupChanged);
    connect(&m_live, &LiveMatch::saved, this, &MatchController::onSaved);
    connect(&m_live.session, &PlaySession::advanced, this, [this] {
        if (m_live.session.match().isOver())
            m_autoplay.setRunning(false);
    });
    connect(&m_live.session, &PlaySession::programsNeeded, this, &MatchController::requestPrograms);
    connect(&m_live.session, &PlaySession::programsFailed, this, [this](const Error &error) {
        m_autoplay.setRunning(false);
        emit failed(error);
    });
    connect(&m_permission, &RunPermission::granted, this, &MatchController::onProgramsGranted);
    connect(&m_permission, &RunPermission::refused, this, [this] {
        m_autoplay.setRunning(false);
        m_live.session.dropWaitingRounds();
    });
    connect(&m_memory, &PlayerMemory::forgettingChanged, &m_strongestTell, &StrongestTell::look);
    connect(&m_memory, &PlayerMemory::changed, this,
            [this] { m_live.forecasts.setRememberedRounds(m_memory.earlierRounds()); });
    connect(&m_live.forecasts, &ForecastModel::changed, this, &MatchController::watchForPeek);
    connect(&m_handover, &HandoverOffer::changed, this, &MatchController::handoverChanged);
    connect(&m_autoplay, &Autoplay::roundsDue, &m_live.session, &PlaySession::playBotRounds);
    connect(&m_autoplay, &Autoplay::changed, this, [this] {
        if (!m_autoplay.isRunning())
            m_live.session.cancelBotRounds();
        applyMotion();
    });
    connect(&preferences, &Preferences::reducedMotionChanged, this, &MatchController::applyMotion);
    connect(&preferences, &Preferences::mindTimingChanged, this, &MatchController::applyMindTiming);

    applyMotion();
    applyMindTiming();
    startFresh(m_setup.config());
}

void MatchController::newMatch()
{
    startFresh(m_setup.config());
    requestPrograms();
}

void MatchController::rematch()
{
    startFresh(m_setup.config(), true);
    requestPrograms();
    m_autoplay.setRunning(m_live.session.config().players.mode() == PlayMode::Watch);
}

void MatchController::rematchWithoutIsolation()
{
    const auto &[one, two] = m_live.session.config().players.values;
    m_permission.requestWithoutIsolation({one, two});
}

void MatchController::finishSaving()
{
    m_people.finishHandover();
    m_live.saver.save();
}

void MatchController::resume(const QString &id)
{
    if (id == m_live.saver.matchId()) {
        emit resumed();
    } else if (const std::optional<HistoryError> &error = m_writer.error();
               error && m_writer.isWaiting(id)) {
        emit failed(*error);
    } else if (!m_resuming.isRunning()) {
        const Seed seed = m_chosenSeed.value_or(QRandomGenerator::system()->generate64());
        m_resuming.start(
            tr("Loading the match…"),
            [id, seed, store = m_writer.storeForTask()](const Progress &progress) {
                return prepareToResume(store, id, seed, progress);
            },
            [this](Result<Resumption> resumption) { finishResuming(std::move(resumption)); });
    }
}

Result<std::optional<MatchSummary>> MatchController::interruptedMatch()
{
    return attempt([this]() -> std::optional<MatchSummary> {
        try {
            for (const MatchSummary &open : m_writer.store().openMatches()) {
                if (open.canResume() && MatchLock(m_writer.store().path(), open.info.id).tryLock())
                    return open;
            }
        } catch (const HistoryError &error) {
            // A busy file is no news: the match can still be resumed from the History page.
            if (error.kind != HistoryError::Kind::Busy)
                throw;
        }
        return std::nullopt;
    });
}

void MatchController::declineResume(const QString &id)
{
    m_writer.submit(u"decline "_s + id, [id](HistoryStore &store) {
        if (MatchLock(store.path(), id).tryLock())
            store.stopOffering(id);
    });
}

const BotInfo *MatchController::nextLevel() const
{
    const Players &players = m_live.presenter.config().players;
    const std::optional<Seat> person = players.soloSeat();
    if (!person || winnerOf(m_live.presenter.shown().result().value_or(Outcome::Tie)) != person)
        return nullptr;
    const BotInfo *beaten = players[opponentOf(*person)].botInfo();
    return beaten ? botAbove(*beaten) : nullptr;
}

void MatchController::playNextLevel()
{
    const BotInfo *next = nextLevel();
    const std::optional<Seat> person = m_live.presenter.config().players.soloSeat();
    if (!next || !person)
        return;
    MatchConfig config = m_setup.config();
    config.players = m_live.presenter.config().players;
    config.players[opponentOf(*person)] = PlayerRef::builtIn(next->id);
    startFresh(config);
    m_setup.adopt(config);
}

void MatchController::tryMindReader()
{
    const Seat person = m_live.session.config().players.soloSeat().value_or(Seat::One);
    m_setup.setPlayer(opponentOf(person), PlayerRef::builtIn(mindReaderId));
    if (hasPendingSetup())
        newMatch();
}

void MatchController::playAgainst(const PlayerRef &tableBot)
{
    const BotTable *table = tableBot.table();
    const QString left =
        m_live.session.isInProgress() && m_live.saver.stored().canResume() ? matchId() : QString();
    const MatchConfig config{.players = {{{PlayerRef::person(m_setup.name(Seat::One)), tableBot}}},
                             .rules = {table ? table->shape.variant : Variant::Classic},
                             .warmUp = m_setup.config().warmUp};
    startFresh(config);
    m_setup.adopt(config);
    if (!left.isEmpty())
        emit matchLeft(left);
}

void MatchController::showMatrixLearning()
{
    MatchConfig config = m_live.session.config();
    const RecordedGame watched = gameFromSeat(
        Seat::One, config.rules.variant,
        std::span(m_live.session.match().rounds()).subspan(m_live.forecasts.forgottenRounds()));

    config.players[Seat::Two] = PlayerRef::builtIn(reactionMatrixId);
    config.rules = {config.rules.variant};
    config.challenge.clear();
    startFresh(config);
    m_memory.startFrom(latestRounds({watched}));
    m_setup.adopt(config);
}

bool MatchController::hasPendingSetup() const
{
    const MatchConfig wanted = m_setup.config();
    const auto hasNewName = [&](Seat seat) {
        return wanted.players[seat].isPerson()
               && wanted.players[seat] != m_live.session.config().players[seat];
    };
    return !wanted.playsLike(m_live.session.config()) || std::ranges::any_of(bothSeats, hasNewName);
}

void MatchController::discardPendingSetup()
{
    m_setup.adopt(m_live.session.config());
}

void MatchController::acceptHandover()
{
    m_handover.accept();
    m_bestBet.reload();
    m_memory.reloadIfUnplayed();
}

void MatchController::declineHandover()
{
    m_handover.decline();
    m_memory.reloadUnlessOver();
}

MatchController::Resumption MatchController::prepareToResume(HistoryStore store, const QString &id,
                                                             Seed fallbackSeed,
                                                             const Progress &progress)
{
    MatchLock lock(store.path(), id);
    if (!lock.tryLock())
        throw Error{tr("Another window is playing that match. If it was on another computer that "
                       "has since stopped, try again in an hour.")};
    const StoredMatch stored = store.load(id);
    if (!stored.canResume())
        throw Error{tr("That match has been finished.")};

    MatchStart start = MatchStart::resuming(stored, fallbackSeed, progress.step(0, 0.5));
    MatchForecasts forecasts = MatchForecasts::of(start.config, start.memory);
    forecasts.feed(stored.match.rounds(), progress.step(0.5, 1));
    return {std::move(lock), stored.info, std::move(start), std::move(forecasts)};
}

void MatchController::finishResuming(Result<Resumption> resumption)
{
    if (!resumption) {
        if (resumption.error() != Task::cancelledError())
            emit failed(resumption.error());
        return;
    }
    start(std::move(resumption->start), std::move(resumption->forecasts));
    m_live.saver.continueMatch(resumption->info, std::move(resumption->lock));
    m_memory.resumeMatch(resumption->info);
    m_live.catchUp();
    m_setup.adopt(m_live.session.config());
    emit resumed();
}

void MatchController::startFresh(const MatchConfig &config, bool isRematch)
{
    MatchStart match = MatchStart::fresh(config, nextSeed());
    match.isAssisted = m_chosenSeed.has_value();
    start(std::move(match), MatchForecasts::of(config));
    m_memory.beginMatch(isRematch);
}

void MatchController::start(MatchStart match, MatchForecasts forecasts)
{
    m_resuming.abandon();
    m_permission.cancel();
    m_autoplay.setRunning(false);
    m_playedUnderName = {};
    m_live.start(std::move(match), std::move(forecasts));
    emit pendingSetupChanged();
}

void MatchController::requestPrograms()
{
    const auto &[one, two] = m_live.session.config().players.values;
    if (m_live.session.awaitsPrograms() && !m_permission.isPending())
        m_permission.request({one, two});
}

void MatchController::onProgramsGranted(bool isIsolated)
{
    if (m_live.session.match().isOver() && !isIsolated)
        rematch();
    else
        m_live.session.startPrograms(isIsolated);
}

void MatchController::onSetupChanged()
{
    // A match counts as under way until its result has been seen.
    const bool hasRounds = m_live.session.match().roundCount() > 0;
    const bool isUnderWay = hasRounds && m_live.presenter.phase() != Presenter::Phase::Finished;
    // A finished match stays its players', so whoever types a name now gets a new one.
    if (hasRounds && !isUnderWay && hasPendingSetup()
        && m_setup.config().playsLike(m_live.session.config()))
        startFresh(m_live.session.config());

    if (!m_live.session.match().isOver())
        applyNames();
    if (hasPendingSetup() && !isUnderWay) {
        newMatch();
    } else if (wantsOtherOpponent() && m_live.saver.stored().canResume()) {
        const QString left = matchId();
        newMatch();
        emit matchLeft(left);
    } else {
        emit pendingSetupChanged();
    }
}

bool MatchController::wantsOtherOpponent() const
{
    const MatchConfig &playing = m_live.session.config();
    const MatchConfig wanted = m_setup.config();
    return !MatchConfig{wanted.players, playing.rules, playing.warmUp, wanted.challenge}.playsLike(
        playing);
}

/// Somebody who has been playing with no name can give one. Once rounds have been played under a
/// name, another name means another person, and waits for the next match.
void MatchController::applyNames()
{
    const Players before = m_live.session.config().players;
    const Players wanted = m_setup.config().players;
    for (const Seat seat : bothSeats) {
        const bool isSamePerson =
            !m_playedUnderName[seat] || wanted[seat].id() == before[seat].id();
        if (wanted[seat].isPerson() && before[seat].isPerson() && isSamePerson)
            m_live.session.rename(seat, wanted[seat].name());
    }
    if (m_live.session.config().players != before) {
        m_memory.reloadIfUnplayed();
        m_handover.followName();
    }
}

void MatchController::onSaved()
{
    for (const Seat seat : bothSeats)
        m_playedUnderName[seat] = !m_live.session.config().players[seat].name().isEmpty();
}

void MatchController::applyMindTiming()
{
    m_live.forecasts.setTiming(m_preferences.mindTiming());
}

void MatchController::watchForPeek()
{
    // While the hands are still closed, the forecast on the screen is for a throw already made.
    const bool isCaughtUp =
        m_live.presenter.shown().roundCount() == m_live.session.match().roundCount();
    if (m_live.forecasts.isPeeking() && isCaughtUp)
        m_live.session.notePeek();
}

void MatchController::applyMotion()
{
    m_live.presenter.setPace(m_autoplay.pace(m_preferences.reducedMotion()));
}

Seed MatchController::nextSeed()
{
    if (!m_chosenSeed)
        return QRandomGenerator::system()->generate64();
    // An unplayed match keeps its seed, so that choosing an opponent does not use the seed up.
    if (m_live.session.match().roundCount() > 0)
        m_chosenSeed = Rng(*m_chosenSeed).next();
    return *m_chosenSeed;
}

} // namespace jokenpo
