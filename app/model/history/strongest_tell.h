#pragma once

#include "model/history/match_saver.h"
#include "model/history/tells_report.h"
#include "model/play/presenter.h"
#include "model/task.h"

namespace jokenpo {

/// The line about a solo player's strongest tell that ends a match. It comes from that match if
/// there is one in it, and otherwise from their latest matches of the variant. It never uses a
/// round that the player has asked bots to forget.
class StrongestTell : public QObject
{
    Q_OBJECT

public:
    StrongestTell(const PlaySession &session, const Presenter &presenter, const MatchSaver &saver,
                  const PlayerRecords &people, HistoryWriter &writer, QObject *parent = nullptr);

    /// In the current language. Empty until the end of a match between a person and a bot has been
    /// shown, and the tell has been worked out.
    [[nodiscard]] QString sentence() const;
    /// What the sentence is based on, if it names a tell across matches.
    [[nodiscard]] std::optional<TellsReport> reportAcrossMatches() const;

    /// Works the tell out anew, if the end of a match is on show.
    void look();

signals:
    void changed();

private:
    struct Finding
    {
        std::optional<TellsReport> report; ///< Empty if it would have no tell.
        bool isAcrossMatches = false;
    };

    static Finding find(const StoredMatch &ended, Seat seat, std::optional<HistoryStore> store,
                        const Progress &progress);
    void clear();

    const PlaySession &m_session;
    const Presenter &m_presenter;
    const MatchSaver &m_saver;
    const PlayerRecords &m_people;
    HistoryWriter &m_writer;
    Task m_task;
    std::optional<Finding> m_finding;
};

} // namespace jokenpo
