#pragma once

#include "text/error.h"
#include "text/table_problem.h"

namespace jokenpo {

/// Thrown for a table bot's file that cannot be read, or is wrong.
struct TableError : Error
{
    explicit TableError(TableProblem what)
        : Error{what.message()}
        , problem(std::move(what))
    {
    }

    TableProblem problem;
};

} // namespace jokenpo
