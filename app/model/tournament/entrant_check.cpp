#include "model/tournament/entrant_check.h"

namespace jokenpo {

EntrantCheck::EntrantCheck(EntrantListModel &entrants, QObject *parent)
    : QObject(parent)
    , m_entrants(entrants)
{
}

void EntrantCheck::start(Plan plan, const QList<PlayerRef> &entrants)
{
    stop();
    if (entrants.isEmpty())
        return;
    m_done = 0;
    m_total = entrants.size();
    m_skipped.clear();
    plan.rules.count = std::min(plan.rules.count, Plan().rules.count);
    auto *checker = new Checker(std::move(plan), entrants, 0, this);
    m_checker = checker;

    connect(checker, &Checker::checked, this,
            [this](const PlayerRef &entrant, const CheckedBot &result) {
                ++m_done;
                if (!result.isBot)
                    m_skipped << entrant.dataName();
                m_entrants.setChecked(entrant, result);
                emit changed();
            });
    connect(checker, &Checker::failed, this, [this](const Error &error) {
        stop();
        emit failed(error);
    });
    // One that was stopped is kept until now, so that the window never waits for its bots to end.
    connect(checker, &Checker::finished, this, [this, checker] {
        checker->deleteLater();
        if (checker != m_checker)
            return;
        m_checker = nullptr;
        emit changed();
        emit finished(m_skipped);
    });
    emit changed();
}

void EntrantCheck::stop()
{
    if (!m_checker)
        return;
    std::exchange(m_checker, nullptr)->stop();
    emit changed();
}

QString EntrantCheck::summary() const
{
    using enum EntrantListModel::Finding;
    if (isRunning())
        return tr("Trying the bots: %L1 of %L2…").arg(m_done).arg(m_total);
    QStringList parts;
    if (const int count = m_entrants.countChosen(Plays); count > 0)
        parts << tr("%Ln ready", nullptr, count);
    if (const int count = m_entrants.countChosen(Flagged); count > 0)
        parts << tr("%Ln flagged", nullptr, count);
    if (const int count = m_entrants.countChosen(Fails); count > 0)
        parts << tr("%Ln with a problem", nullptr, count);
    if (const int count = m_entrants.countChosen(Untried); count > 0)
        parts << tr("%Ln not tried yet", nullptr, count);
    return parts.join(QStringLiteral(" · "));
}

} // namespace jokenpo
