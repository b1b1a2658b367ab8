#include "tournament/checking/checker.h"

#include "external/bot_files.h"

#include <QFileInfo>

namespace jokenpo {

Checker::Checker(Plan plan, const QList<PlayerRef> &entrants, int jobs, QObject *parent)
    : QObject(parent)
    , m_plan(std::move(plan))
    , m_left(entrants.size())
{
    if (jobs > 0)
        m_workers.setMaxThreadCount(std::min(jobs, m_workers.maxThreadCount()));
    // Those that need no compiler go first, so that the first results come at once.
    const auto isScript = [](const PlayerRef &bot) {
        const ProgramKind kind =
            kindOfFile(QFileInfo(bot.program() ? bot.program()->file() : QString()));
        return kind == ProgramKind::Python || kind == ProgramKind::JavaScript;
    };
    QList<PlayerRef> ordered = entrants;
    std::ranges::stable_partition(ordered, isScript);
    for (const PlayerRef &entrant : std::as_const(ordered))
        m_workers.start([this, entrant] { check(entrant); });
}

Checker::~Checker()
{
    stop();
    m_workers.waitForDone();
}

void Checker::check(const PlayerRef &entrant)
{
    CheckedBot result;
    std::optional<Error> error;
    try {
        if (!m_stop.stop_requested())
            result = checkBot(entrant, m_plan, m_stop.get_token());
    } catch (...) {
        error = Error::fromCurrentException();
    }
    QMetaObject::invokeMethod(
        this,
        [=, this] {
            if (!error && !m_stop.stop_requested())
                emit checked(entrant, result);
            else if (error && m_stop.request_stop())
                emit failed(*error);
            if (--m_left == 0)
                emit finished();
        },
        Qt::QueuedConnection);
}

} // namespace jokenpo
