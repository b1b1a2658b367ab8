#include "players/submissions/bot_choice.h"

#include <algorithm>
#include <tuple>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Drops the candidates for which `loses` holds, unless that is all of them.
template <typename Predicate>
void dropUnlessAll(QList<Candidate> &candidates, Predicate loses)
{
    QList<Candidate> kept = candidates;
    kept.removeIf(loses);
    if (!kept.isEmpty())
        candidates = kept;
}

bool isExample(const Candidate &candidate)
{
    return QFileInfo(candidate.file).baseName() == "example"_L1;
}

bool couldBeBuiltFrom(const Candidate &built, const Candidate &source)
{
    if (built.kind == ProgramKind::Jar)
        return source.kind == ProgramKind::Java;
    return built.kind == ProgramKind::Native && !built.playsByItself
           && (source.kind == ProgramKind::C || source.kind == ProgramKind::Cpp);
}

QList<Candidate> withoutCopies(QList<Candidate> candidates, const QMap<QString, QByteArray> &hashes)
{
    std::ranges::sort(candidates, {}, [](const Candidate &each) {
        return std::tuple(each.file.count(u'/'), each.file.size(), each.name());
    });
    QList<Candidate> originals;
    QSet<QByteArray> seen;
    for (const Candidate &candidate : std::as_const(candidates)) {
        // Maven leaves the same player in several jars.
        QByteArray identity = candidate.playerClass.toUtf8();
        if (identity.isEmpty()) {
            identity = hashes.value(candidate.file);
            for (const QString &file : candidate.helpers)
                identity += hashes.value(file);
        }
        if (!seen.contains(identity))
            originals << candidate;
        seen << identity;
    }
    std::ranges::sort(originals, {}, &Candidate::name);
    return originals;
}

} // namespace

bool isHelperAmong(const Candidate &candidate, const QList<Candidate> &candidates)
{
    return std::ranges::any_of(candidates, [&](const Candidate &user) {
        if (user.file == candidate.file || !user.helpers.contains(candidate.file))
            return false;
        // Of two files that use each other, the one that can start is the bot.
        if (candidate.helpers.contains(user.file))
            return user.hasMain && !candidate.hasMain;
        // An agent may be imported to spar with another, and either could be the bot.
        if (candidate.isAgent && user.isAgent)
            return false;
        // A whole bot may be imported by a script that only tries it out.
        const bool isWhole = candidate.playsByItself && candidate.hasMain;
        return !isWhole || user.playsByItself || QFileInfo(user.file).baseName() == "main"_L1;
    });
}

QList<Candidate> rivalsAmong(QList<Candidate> candidates, const QMap<QString, QByteArray> &hashes,
                             const QSet<QString> &starters)
{
    if (candidates.isEmpty())
        return {};
    dropUnlessAll(candidates, [](const Candidate &each) { return each.isTest; });
    // A faulty bot of the student's own must not lose to a sound one that they were given.
    dropUnlessAll(candidates, [&](const Candidate &each) {
        const auto isStarter = [&](const QString &file) { return starters.contains(file); };
        return (isStarter(each.file) || isExample(each))
               && std::ranges::all_of(each.helpers, isStarter);
    });
    const auto best = std::ranges::max(candidates, {}, &Candidate::likeness).likeness;
    candidates.removeIf([&](const Candidate &each) { return each.likeness != best; });
    dropUnlessAll(candidates,
                  [&](const Candidate &each) { return isHelperAmong(each, candidates); });
    dropUnlessAll(candidates, [&](const Candidate &each) {
        return std::ranges::any_of(
            candidates, [&](const Candidate &source) { return couldBeBuiltFrom(each, source); });
    });
    return withoutCopies(candidates, hashes);
}

} // namespace jokenpo
