#include "support/processes.h"

#include "support/sandbox.h"

using namespace Qt::StringLiterals;

namespace jokenpo::test {

QString mockBot(const char *file)
{
    return dataPath("bots/"_L1 + QLatin1StringView(file));
}

} // namespace jokenpo::test
