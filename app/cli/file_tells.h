#pragma once

#include "analysis/tells.h"
#include "cli/console.h"
#include "game_files/game_file.h"

#include <QJsonArray>

namespace jokenpo::cli {

/// The habits of a file's player, variant by variant.
class FileTells
{
    Q_DECLARE_TR_FUNCTIONS(FileTells)

public:
    explicit FileTells(const GameFile &file);

    void print(Console &console) const;

    /// Its sentences are in the current language, so install English first.
    [[nodiscard]] QJsonArray toJson() const;

private:
    [[nodiscard]] QString subject() const { return m_name.isEmpty() ? tr("the player") : m_name; }
    [[nodiscard]] std::vector<Tell> tellsIn(const MoveLog &log) const;

    std::vector<MoveLog> m_logs;
    QString m_name; ///< Empty unless every game gives the same one.
    bool m_mixesPlayers = false;
};

} // namespace jokenpo::cli
