#pragma once

#include "players/player_ref.h"

#include <QCoreApplication>

namespace jokenpo::cli {

/// --pick STUDENT=FILE, which says which of a student's files is the bot.
class Picks
{
    Q_DECLARE_TR_FUNCTIONS(Picks)

public:
    /// Throws UsageError, with the choices that there are.
    static QList<PlayerRef> apply(const QStringList &picks, QList<PlayerRef> entrants);

    /// For an entrant that forfeits: how to pick a file, if that could help. Otherwise it is empty.
    static QString advice(const PlayerRef &entrant);

private:
    static QString candidateFor(const QString &file, const Submission &submission);
};

} // namespace jokenpo::cli
