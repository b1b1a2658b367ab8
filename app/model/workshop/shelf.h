#pragma once

#include "players/player_ref.h"

#include <QCoreApplication>

namespace jokenpo {

/// The player's own table bots: a folder of their files, so that keeping one needs no dialog.
class Shelf
{
    Q_DECLARE_TR_FUNCTIONS(Shelf)

public:
    explicit Shelf(const QString &folder);

    /// By name.
    [[nodiscard]] QList<PlayerRef> bots() const;
    [[nodiscard]] bool holds(const QString &path) const;

    /// A path on the shelf that no file has yet. Throws Error if the folder cannot be made.
    [[nodiscard]] QString freePathFor(const QString &botName) const;

    /// As much of a bot's name as any system allows in a file's name, with the suffix.
    static QString fileNameFor(const QString &botName, int number = 1);

private:
    QString m_folder;
};

} // namespace jokenpo
