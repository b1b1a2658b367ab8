#pragma once

#include <QAccessible>

class QWidget;

namespace jokenpo {

/// Shows `widget` to a screen reader as a plain widget in this role. Call it before giving the
/// widget an accessible name.
void setAccessibleRole(QWidget *widget, QAccessible::Role role);

/// Makes a screen reader speak `text` without moving the focus. Does nothing if `source` is hidden.
void announce(QWidget *source, const QString &text);

} // namespace jokenpo
