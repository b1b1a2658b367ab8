#pragma once

#include "text/player_name.h"

#include <QValidator>

namespace jokenpo {

/// Shortens a name that is typed or pasted past the limit.
class NameValidator : public QValidator
{
public:
    using QValidator::QValidator;

    State validate(QString &input, int &position) const override
    {
        if (const QString tidy = tidyName(input); tidy != input.simplified()) {
            input = tidy;
            position = std::min(position, static_cast<int>(input.size()));
        }
        return Acceptable;
    }
};

} // namespace jokenpo
