#pragma once

class QWidget;

namespace jokenpo {

/// The control of `window` that Tab leads to, or null. It goes by the order of the layouts, where
/// Qt would go by the order in which the controls were made.
QWidget *nextTabStop(QWidget *window, bool forwards);

} // namespace jokenpo
