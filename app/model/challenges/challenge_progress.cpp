#include "model/challenges/challenge_progress.h"

#include "model/result.h"
#include "model/settings/match_setup.h"
#include "model/settings/preferences.h"
#include "text/player_name.h"

#include <QSet>

namespace jokenpo {
namespace {

void putAttempt(std::vector<Attempt> &attempts, const Attempt &attempt)
{
    if (const auto found = std::ranges::find(attempts, attempt.id, &Attempt::id);
        found != attempts.end())
        *found = attempt;
    else
        attempts.push_back(attempt);
}

bool isAt(const Attempt &attempt, std::string_view key, QDate day)
{
    return attempt.challenge == QLatin1StringView(key) && attempt.day == day;
}

} // namespace

ChallengeProgress::ChallengeProgress(MatchSetup &setup, const Preferences &preferences,
                                     HistoryWriter &writer, QObject *parent)
    : QObject(parent)
    , m_setup(setup)
    , m_preferences(preferences)
    , m_writer(writer)
    , m_person(PlayerRef::person(setup.name(personsSeat())))
{
    connect(&setup, &MatchSetup::changed, this, &ChallengeProgress::followName);
    connect(&preferences, &Preferences::opensAllChallengesChanged, this,
            &ChallengeProgress::changed);
    connect(&writer, &HistoryWriter::caughtUp, this, &ChallengeProgress::reload);
    reload();
}

void ChallengeProgress::setName(const QString &typed)
{
    if (tidyName(typed) == person().name())
        return;
    emit aboutToRename();
    m_setup.setName(personsSeat(), typed);
}

void ChallengeProgress::reload()
{
    Result<std::vector<Attempt>> stored =
        attempt([this] { return m_writer.store().attemptsOf(m_person.id()); });
    m_error = stored ? std::nullopt : std::optional(stored.error());
    if (stored)
        m_attempts = std::move(*stored);
    std::erase_if(m_unsaved, [this](const Attempt &kept) { return !m_writer.isWaiting(kept.id); });
    for (const Attempt &unsaved : m_unsaved) {
        if (unsaved.personId == m_person.id())
            putAttempt(m_attempts, unsaved);
    }
    emit changed();
}

Attempt ChallengeProgress::beginAttempt(ChallengeId id, Seed seed, QDate day) const
{
    return {.id = MatchInfo::newId(),
            .personId = m_person.id(),
            .challenge = QString::fromUtf8(challengeOf(id).key),
            .day = day,
            .started = QDateTime::currentDateTimeUtc(),
            .seed = seed,
            .isLate = day.isValid() && day < m_today};
}

void ChallengeProgress::record(Attempt attempt)
{
    // A mystery that was begun on its day may be finished after midnight, but no later.
    attempt.isLate |= attempt.day.isValid() && attempt.day.addDays(1) < m_clock();
    if (attempt.personId == m_person.id())
        putAttempt(m_attempts, attempt);
    m_writer.submit(attempt.id, [attempt](HistoryStore &store) { store.saveAttempt(attempt); });
    if (m_writer.isWaiting(attempt.id))
        putAttempt(m_unsaved, attempt);
    emit changed();
}

std::optional<Attempt> ChallengeProgress::latestAttempt(ChallengeId id, QDate day) const
{
    std::optional<Attempt> latest;
    for (const Attempt &attempt : m_attempts) {
        const bool isSettled = latest && day.isValid() && latest->stars > 0;
        if (isAt(attempt, challengeOf(id).key, day) && attempt.seed && !isSettled)
            latest = attempt;
    }
    return latest;
}

int ChallengeProgress::stars(ChallengeId id) const
{
    return bestStars(challengeOf(id).key);
}

int ChallengeProgress::starsOn(QDate day) const
{
    return bestStars(challengeOf(ChallengeId::Daily).key, day);
}

int ChallengeProgress::retiredStars() const
{
    int total = 0;
    for (const std::string_view key : retiredKeys)
        total += bestStars(key);
    return total;
}

int ChallengeProgress::totalStars() const
{
    int total = 0;
    for (const Challenge &challenge : twelveChallenges())
        total += stars(challenge.id);
    return total;
}

bool ChallengeProgress::isOpen(ChallengeId id) const
{
    return m_preferences.opensAllChallenges() || stars(id) > 0
           || totalStars() + retiredStars() >= challengeOf(id).starsToOpen;
}

std::optional<ChallengeId> ChallengeProgress::next(ChallengeId from) const
{
    const std::span<const Challenge> all = twelveChallenges();
    for (std::size_t step = 0; step < all.size(); ++step) {
        const ChallengeId id = all[(static_cast<std::size_t>(from) + step) % all.size()].id;
        if (stars(id) == 0 && isOpen(id))
            return id;
    }
    return std::nullopt;
}

void ChallengeProgress::readDate()
{
    if (const QDate date = m_clock(); date != m_today) {
        m_today = date;
        emit changed();
    }
}

void ChallengeProgress::setClock(std::function<QDate()> clock)
{
    m_clock = std::move(clock);
    readDate();
}

int ChallengeProgress::streak() const
{
    QSet<QDate> solved;
    for (const Attempt &attempt : m_attempts) {
        if (attempt.stars > 0 && !attempt.isLate)
            solved << attempt.day;
    }
    // Later days count too: the clock or the time zone may have gone back since they were solved.
    QDate last = m_today.addDays(-1);
    while (solved.contains(last.addDays(1)))
        last = last.addDays(1);
    int days = 0;
    while (solved.contains(last.addDays(-days)))
        ++days;
    return days;
}

int ChallengeProgress::bestStars(std::string_view key, QDate day) const
{
    int best = 0;
    for (const Attempt &attempt : m_attempts)
        best = isAt(attempt, key, day) ? std::max(best, attempt.stars) : best;
    return best;
}

Seat ChallengeProgress::personsSeat() const
{
    return m_setup.config().players.soloSeat().value_or(Seat::One);
}

void ChallengeProgress::followName()
{
    const PlayerRef person = PlayerRef::person(m_setup.name(personsSeat()));
    if (person == m_person)
        return;
    m_person = person;
    m_attempts.clear();
    reload();
}

} // namespace jokenpo
