#pragma once

#include "text/language.h"

#include <QCoreApplication>

namespace jokenpo {

/// The names that a room gives its players, such as "Jade Otter".
class PlayerNames
{
    Q_DECLARE_TR_FUNCTIONS(PlayerNames)

public:
    static constexpr int count = 240;

    /// Each number below `count` has its own, and any twenty in a row have
    /// different animals.
    static QString of(int number, Language language);
};

} // namespace jokenpo
