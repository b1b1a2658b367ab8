#pragma once

#include "support/challenge_play.h"
#include "support/game_fixture.h"

namespace jokenpo::test {

struct ChallengeFixture : GameFixture
{
    explicit ChallengeFixture(std::optional<Seed> seed = 1)
        : GameFixture("[view]\nreducedMotion=true\n[challenges]\nopenAll=true", seed)
    {
        progress.setClock([this] { return today; });
    }

    void solve(ChallengeId id)
    {
        challenges.open(id);
        solveChallenge(attempt);
    }

    void throwRocks(int count)
    {
        for (int round = 0; round < count; ++round)
            attempt.session().commit(Seat::One, Move::Rock);
    }

    void goTo(QDate date)
    {
        today = date;
        progress.readDate();
    }

    /// Takes a copy of a history's file, as a launch after a kill would find it.
    void takeHistory(const QString &path)
    {
        QFile::remove(historyPath());
        if (!QFile::copy(path, historyPath()))
            throw std::runtime_error("the history could not be copied");
        progress.reload();
    }

    [[nodiscard]] QString historyPath() const
    {
        return sandbox.path(QStringLiteral("history.sqlite"));
    }

    QDate today{2027, 3, 1};
    ChallengeController &challenges = model.challenges();
    ChallengeProgress &progress = challenges.progress();
    ChallengeMatch &attempt = challenges.match();
};

} // namespace jokenpo::test
