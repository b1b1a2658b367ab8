#pragma once

#include <QDate>

#include <functional>

class QPushButton;

namespace jokenpo {

class ChallengeProgress;

/// Makes a button that copies the line about a day's mystery, and says that it has.
QPushButton *makeShareButton(const ChallengeProgress &progress, const std::function<QDate()> &day,
                             const char *role);

} // namespace jokenpo
