#pragma once

#include <functional>

class QWidget;

namespace jokenpo {

/// Calls `setTexts` now, and again whenever the language changes while `widget` lives.
void keepTranslated(QWidget *widget, std::function<void()> setTexts);

} // namespace jokenpo
