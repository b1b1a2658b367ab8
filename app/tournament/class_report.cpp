#include "tournament/class_report.h"

namespace jokenpo {

ClassReport::ClassReport(Plan plan)
    : m_plan(std::move(plan))
{
}

void ClassReport::add(const MatchRecord & /*record*/) {}

QString ClassReport::save(const QString &folder, const Roster & /*roster*/, CsvStyle /*style*/,
                          const Progress & /*progress*/) const
{
    return folder;
}

} // namespace jokenpo
