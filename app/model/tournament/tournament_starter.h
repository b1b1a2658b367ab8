#pragma once

#include "model/isolation/run_permission.h"
#include "tournament/plan.h"

#include <QObject>

namespace jokenpo {

class TournamentModel;
class TournamentSetup;

/// Starts the tournament that is set up. It first waits for the entrants to be read and asks about
/// any risk, and it keeps the matches that need not be played again.
class TournamentStarter : public QObject
{
    Q_OBJECT

public:
    struct Request
    {
        bool isForShow = false;
        bool acceptsMissingFiles = false;
    };

    TournamentStarter(TournamentModel &tournament, TournamentSetup &setup,
                      QObject *parent = nullptr);

    /// A request for the show starts nothing if there is a tournament to show.
    void request(const Request &request);

    /// Whether a request would play the finished tournament anew.
    [[nodiscard]] bool wouldRunAgain() const;

    /// What a request would do or, once it is under way, how far the tournament is.
    [[nodiscard]] QString status() const;

signals:
    /// Nothing has been started. If the user wants to start anyway, make the request `agreed`.
    void consentNeeded(const QString &question, const jokenpo::TournamentStarter::Request &agreed);

    void showReady();

private:
    void proceed();
    void start(Request request);
    void run(Plan plan, const Request &request);
    [[nodiscard]] Plan possiblePlan() const;
    [[nodiscard]] bool continuesTournament(Plan plan) const;
    [[nodiscard]] QString outlook() const;
    [[nodiscard]] QString progress() const;

    TournamentModel &m_tournament;
    TournamentSetup &m_setup;
    std::optional<Request> m_waiting;
    bool m_isFindingBots = false; ///< The waiting request goes on when the check ends.
    RunPermission m_permission;
    std::function<void()> m_whenGranted;
};

} // namespace jokenpo
