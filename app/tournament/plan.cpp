#include "tournament/plan.h"

#include <QCryptographicHash>
#include <QDir>
#include <QHash>
#include <QtEndian>

namespace jokenpo {

qint64 Plan::matchCount() const
{
    if (challengers > 0)
        return challengers * (entrants.size() - challengers) * games;
    return entrants.size() * (entrants.size() - 1) / 2 * games;
}

LaunchOptions Plan::launchOptions(const std::stop_token &stop) const
{
    LaunchOptions options{.isIsolated = isolatesBots, .buildFolder = buildFolder, .stop = stop};
    for (const PlayerRef &bot : entrants) {
        if (bot.program() && !bot.submission() && !bot.needsTrial())
            options.otherEntrants << QDir::cleanPath(bot.program()->file());
    }
    return options;
}

SeatingOptions Plan::seatingOptions(Seed botSeed, const std::stop_token &stop) const
{
    return {.rules = rules,
            .warmUp = warmUp,
            .seed = botSeed,
            .timeouts = timeouts,
            .stop = stop,
            .allowsVoidRounds = true,
            .keepsWholeLog = !logFolder.isEmpty()};
}

Schedule::Schedule(const Plan &plan)
    : m_seed(plan.seed)
{
    QHash<std::pair<QString, QString>, int> copies;
    for (const PlayerRef &bot : plan.entrants) {
        if (m_identities.size() < plan.challengers) {
            m_identities << Identity{};
            continue;
        }
        // A student keeps their seeds when they hand in another file, or a namesake enters.
        const QString name = bot.submission() ? bot.submission()->bareName() : bot.dataName();
        m_identities << Identity{name, bot.location(), copies[{name, bot.location()}]++};
    }

    if (plan.challengers == 0)
        pairAll(plan.size());
    for (int opponent = plan.challengers; opponent < plan.size(); ++opponent) {
        for (int challenger = 0; challenger < plan.challengers; ++challenger)
            m_pairs.push_back({challenger, opponent});
    }
}

/// The circle method for a round robin: one entrant stays put while the others rotate. With an odd
/// number of entrants, the one that stays put is a bye.
void Schedule::pairAll(int entrants)
{
    const int turning = entrants + entrants % 2 - 1;
    for (int turn = 0; turn < turning; ++turn) {
        for (int table = 0; table <= turning / 2; ++table) {
            const int one = (turn + table) % turning;
            const int two = table == 0 ? turning : (turn + turning - table) % turning;
            if (two < entrants)
                m_pairs.push_back({std::min(one, two), std::max(one, two)});
        }
    }
}

Pairing Schedule::at(qint64 index) const
{
    const auto pairs = static_cast<qint64>(m_pairs.size());
    return {m_pairs[static_cast<std::size_t>(index % pairs)], static_cast<int>(index / pairs)};
}

Seed Schedule::seedFor(const Pairing &pairing, Seat seat) const
{
    QByteArray recipe = QByteArray::number(quint64{m_seed}) + '\0';
    for (const Seat side : {seat, opponentOf(seat)}) {
        const Identity &own = m_identities[pairing.entrants[side]];
        const Identity &other = m_identities[pairing.entrants[opponentOf(side)]];
        // Two files of one name must not get the same seed when they meet.
        const bool isSecondOfName =
            own.name == other.name && own.copy == other.copy && own.location > other.location;
        recipe += own.name.toUtf8() + '\0' + QByteArray::number(own.copy + (isSecondOfName ? 1 : 0))
                  + '\0';
    }
    recipe += QByteArray::number(pairing.game);
    const QByteArray digest = QCryptographicHash::hash(recipe, QCryptographicHash::Sha256);
    return qFromBigEndian<quint64>(digest.constData());
}

} // namespace jokenpo
