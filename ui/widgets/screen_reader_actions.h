#pragma once

class QAbstractItemView;

namespace jokenpo {

// A screen reader's Toggle action only checks a button or selects a cell in Qt, and nothing that
// follows a click happens. These functions make it a click.

/// For every checkable button of the application. Call it before any is made.
void clickButtonsForScreenReaders();
/// For one list or table. Call it after setModel(), and before using the selection model.
void clickCellsForScreenReaders(QAbstractItemView *view);

} // namespace jokenpo
