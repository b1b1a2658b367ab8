#include "tournament/plan.h"

#include <QCryptographicHash>
#include <QHash>
#include <QtEndian>

namespace jokenpo {

qint64 Plan::matchCount() const
{
    return entrants.size() * (entrants.size() - 1) / 2 * games;
}

std::unique_ptr<SeatedBot> Plan::seat(int entrant, Seed botSeed, std::stop_token stop) const
{
    return seatBot(entrants[entrant], {rules, warmUp, botSeed, timeouts, std::move(stop)});
}

Schedule::Schedule(const Plan &plan)
    : m_seed(plan.seed)
{
    QHash<QString, int> copies;
    for (const PlayerRef &bot : plan.entrants)
        m_identities << bot.dataName().toUtf8() + '\0'
                            + QByteArray::number(copies[bot.dataName()]++) + '\0';

    // The circle method for a round robin: one entrant stays put while the others rotate. With an
    // odd number of entrants, the one that stays put is a bye.
    const int turning = plan.size() + plan.size() % 2 - 1;
    for (int turn = 0; turn < turning; ++turn) {
        for (int table = 0; table <= turning / 2; ++table) {
            const int one = (turn + table) % turning;
            const int two = table == 0 ? turning : (turn + turning - table) % turning;
            if (two < plan.size())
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
    const QByteArray recipe =
        QByteArray::number(quint64{m_seed}) + '\0' + m_identities[pairing.entrants[seat]]
        + m_identities[pairing.entrants[opponentOf(seat)]] + QByteArray::number(pairing.game);
    const QByteArray digest = QCryptographicHash::hash(recipe, QCryptographicHash::Sha256);
    return qFromBigEndian<quint64>(digest.constData());
}

} // namespace jokenpo
