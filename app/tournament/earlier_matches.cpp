#include "tournament/earlier_matches.h"

#include "external/bot_files.h"

#include <QCryptographicHash>

namespace jokenpo {
namespace {

QByteArray contentOfBot(const PlayerRef &bot)
{
    if (const Submission *submission = bot.submission())
        return submission->hasFiles() ? submission->digest + submission->file.toUtf8()
                                      : QByteArray();
    const Program *program = bot.program();
    if (!program)
        return bot.toText().section(u'|', 0, 0).toUtf8() + QByteArray::number(botRevision);

    QStringList files;
    for (const QString &word :
         program->isCommand() ? program->command() : QStringList{program->file()}) {
        if (QFileInfo(word).isFile())
            files << word << helpersOf(word);
    }
    return bot.dataName().toUtf8() + digestOfFiles(files);
}

bool playsAlike(const Plan &one, const Plan &two)
{
    // A Java player that is kept remembers its other matches, so no match stands alone.
    const auto isPlain = [](const Plan &plan) {
        return !plan.keepsJavaPlayers && plan.challengers == 0;
    };
    return isPlain(one) && isPlain(two) && one.rules == two.rules && one.seed == two.seed
           && one.timeouts == two.timeouts && one.warmUp == two.warmUp;
}

/// Whether the bot plays as it did in `earlier` for as long as its digest is the same.
bool digestSuffices(const PlayerRef &bot, bool isIsolated, const Archive &earlier)
{
    if (!bot.program())
        return true;
    // Without isolation, a bot that has no folder of its own may read any file. Its matches then
    // only serve to finish the tournament that they were played for.
    return isIsolated == earlier.plan.isolatesBots
           && (isIsolated || bot.submission() || !earlier.isComplete());
}

} // namespace

QByteArray digestOfBot(const PlayerRef &bot)
{
    const QByteArray content = contentOfBot(bot);
    return content.isEmpty() ? content
                             : QCryptographicHash::hash(content, QCryptographicHash::Sha256);
}

bool mayBeCuredSince(const std::optional<Fault> &fault)
{
    return fault
           && (fault->kind == Fault::Kind::FilesGone
               || (fault->round > 0
                   && (fault->kind == Fault::Kind::OldJava || fault->lacksALibrary())));
}

EarlierMatches::EarlierMatches(const Plan &plan, Archive earlier)
    : m_isolatesBots(plan.isolatesBots)
{
    if (playsAlike(plan, earlier.plan) && std::ssize(earlier.roster) == earlier.plan.size())
        m_earlier = std::move(earlier);
}

bool EarlierMatches::mayKeepAny(const Plan &plan, const Archive &earlier)
{
    const auto mayBeUnchanged = [&](int entrant) {
        const PlayerRef &before = earlier.plan.entrants[entrant];
        const auto now =
            std::ranges::find_if(plan.entrants, std::bind_front(&PlayerRef::hasSourceOf, &before));
        return now != plan.entrants.end() && digestSuffices(*now, plan.isolatesBots, earlier);
    };
    QSet<int> unchanged;
    for (int entrant = 0; entrant < earlier.plan.size(); ++entrant) {
        if (mayBeUnchanged(entrant))
            unchanged << entrant;
    }
    return playsAlike(plan, earlier.plan)
           && std::ranges::any_of(earlier.records, [&](const MatchRecord &record) {
                  const auto &[one, two] = record.pairing.entrants.values;
                  return unchanged.contains(one) && unchanged.contains(two);
              });
}

const RosterEntry *EarlierMatches::knownStatus(const PlayerRef &bot, const QByteArray &digest) const
{
    for (int entrant = 0; entrant < m_earlier.plan.size(); ++entrant) {
        if (!isSameBot(entrant, bot, digest))
            continue;
        // Any other fault may have been cured since, by installing a compiler or a library.
        const RosterEntry &status = m_earlier.roster[entrant];
        const bool stands = digest.isEmpty() || !status.fault
                            || status.fault->kind == Fault::Kind::Timeout
                            || status.fault->kind == Fault::Kind::CompileTimeout;
        return stands ? &status : nullptr;
    }
    return nullptr;
}

void EarlierMatches::identify(const Plan &plan, const Roster &roster)
{
    const auto faultId = [](const BotStatus &status) {
        return status.fault ? status.fault->id() : QString();
    };
    m_newNumbers.assign(m_earlier.roster.size(), -1);
    for (int entrant = 0; entrant < plan.size(); ++entrant) {
        for (int earlier = 0; earlier < m_earlier.plan.size(); ++earlier) {
            if (m_newNumbers[earlier] < 0
                && isSameBot(earlier, plan.entrants[entrant], roster[entrant].digest)
                && faultId(m_earlier.roster[earlier]) == faultId(roster[entrant])) {
                m_newNumbers[earlier] = entrant;
                break;
            }
        }
    }
    for (qsizetype index = 0; index < m_earlier.records.size(); ++index) {
        const MatchRecord &record = m_earlier.records.at(index);
        if (std::ranges::any_of(record.sides.values, mayBeCuredSince, &MatchRecord::Side::fault))
            continue;
        const Pairing &pairing = record.pairing;
        const int one = m_newNumbers[pairing.entrants[Seat::One]];
        const int two = m_newNumbers[pairing.entrants[Seat::Two]];
        if (one >= 0 && two >= 0 && pairing.game < plan.games)
            m_records[{std::min(one, two), std::max(one, two), pairing.game}] = index;
    }
}

std::optional<MatchRecord> EarlierMatches::find(const Pairing &pairing) const
{
    const auto &[one, two] = pairing.entrants.values;
    const auto found = m_records.find({one, two, pairing.game});
    if (found == m_records.end())
        return std::nullopt;
    MatchRecord record = m_earlier.records[found->second];
    if (m_newNumbers[record.pairing.entrants[Seat::One]] != one) {
        std::ranges::reverse(record.sides.values);
        for (PerSeat<Move> &moves : record.moves)
            std::ranges::reverse(moves.values);
    }
    record.pairing = pairing;
    return record;
}

/// A student whose files are gone counts as unchanged.
bool EarlierMatches::isSameBot(int earlierEntrant, const PlayerRef &bot,
                               const QByteArray &digest) const
{
    const QByteArray &earlierDigest = m_earlier.roster[earlierEntrant].digest;
    const PlayerRef &before = m_earlier.plan.entrants[earlierEntrant];
    const bool hasSameAuthor =
        (!bot.submission() && !before.submission()) || bot.hasSourceOf(before);
    return !earlierDigest.isEmpty() && hasSameAuthor
           && digestSuffices(bot, m_isolatesBots, m_earlier)
           && (digest.isEmpty() || digest == earlierDigest);
}

} // namespace jokenpo
