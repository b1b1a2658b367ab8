#pragma once

class QWidget;

namespace jokenpo {

/// The control in `window` that Tab should focus next, or null. It follows the order of the
/// layouts, whereas Qt follows the order in which the controls were created.
QWidget *nextTabStop(QWidget *window, bool forwards);

} // namespace jokenpo
