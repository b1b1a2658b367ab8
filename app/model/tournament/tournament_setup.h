#pragma once

#include "model/isolation/run_permission.h"
#include "model/tournament/entrant_check.h"
#include "model/tournament/entrant_reader.h"

namespace jokenpo {

class Preferences;
class TournamentModel;

/// The entrants and settings of the next tournament. It takes them from each tournament that is
/// started or opened.
class TournamentSetup : public QObject
{
    Q_OBJECT

public:
    struct Settings
    {
        MatchRules rules = Plan().rules;
        int games = 1;
        std::optional<Seed> seed;
        bool isolatesBots = true;
        bool keepsJavaPlayers = false;
        QString logFolder;

        bool operator==(const Settings &) const = default;
    };

    /// `opening` is the task that opens stored tournaments.
    TournamentSetup(TournamentModel &tournament, Preferences &preferences, Isolation &isolation,
                    Task &opening, QObject *parent = nullptr);

    EntrantListModel &entrants() { return m_entrants; }
    EntrantReader &reader() { return m_reader; }
    EntrantCheck &check() { return m_check; }
    Isolation &isolation() { return m_isolation; }

    /// Tries every ticked program. Where there is no isolation, the user is asked first.
    void requestCheck();
    /// Tries those not tried yet, as soon as it is known that they can be isolated.
    void checkIfIsolated();

    [[nodiscard]] Rubric rubric() const;
    void setRubric(const Rubric &rubric);

    [[nodiscard]] const Settings &settings() const { return m_settings; }
    void setSettings(const Settings &settings);

    /// It applies at once to the tournament that is shown, so it is not an edit.
    void setRankBy(RankBy rankBy);

    /// Settings that no entrant is subject to are left off. The seed is 0 unless one was chosen.
    [[nodiscard]] Plan plan() const;

    [[nodiscard]] bool runsPrograms() const;
    [[nodiscard]] bool hasJavaEntrants() const;

    /// Names the zips and folders that no longer have a ticked student's files, and says what
    /// follows. Empty if there is none.
    [[nodiscard]] QString missingFilesWarning() const;

    /// Whether it has been edited since the tournament that is shown was started or opened.
    [[nodiscard]] bool isEdited() const { return m_isEdited; }

    /// Whether background work may still change the plan, or whether it can be isolated.
    [[nodiscard]] bool isBusy() const;

signals:
    void changed();

private:
    void adopt();
    void showResults();
    void markEdited();
    void update();

    TournamentModel &m_tournament;
    Preferences &m_preferences;
    Isolation &m_isolation;
    Task &m_opening;
    EntrantListModel m_entrants;
    EntrantReader m_reader;
    EntrantCheck m_check{m_entrants};
    RunPermission m_permission{m_isolation};
    bool m_wantsCheck = false;
    Settings m_settings;
    RankBy m_rankBy = RankBy::Points;
    bool m_isEdited = true;
};

} // namespace jokenpo
