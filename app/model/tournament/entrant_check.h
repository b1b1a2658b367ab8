#pragma once

#include "model/tournament/entrant_list_model.h"
#include "tournament/checking/checker.h"

namespace jokenpo {

/// Tries entrants in the background, and puts each result in their list as it comes.
class EntrantCheck : public QObject
{
    Q_OBJECT

public:
    explicit EntrantCheck(EntrantListModel &entrants, QObject *parent = nullptr);

    /// Takes the place of any check under way. The user must have agreed to the plan's isolation.
    void start(Plan plan, const QList<PlayerRef> &entrants);
    void stop();

    [[nodiscard]] bool isRunning() const { return m_checker != nullptr; }
    /// How far it is or, when it is not running, what the list's ticked programs were found to be.
    [[nodiscard]] QString summary() const;

signals:
    void changed();
    /// It ran to its end. `skipped` are the files that were no bots, and have left the list.
    void finished(const QStringList &skipped);
    void failed(const jokenpo::Error &error);

private:
    EntrantListModel &m_entrants;
    Checker *m_checker = nullptr;
    qsizetype m_done = 0;
    qsizetype m_total = 0;
    QStringList m_skipped;
};

} // namespace jokenpo
