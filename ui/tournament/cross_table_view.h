#pragma once

class QTableView;

namespace jokenpo {

class CrossTableModel;

/// Makes the cross-table as a heat map: blue where the row's bot came out ahead, and orange where
/// the column's bot did.
QTableView *makeCrossTableView(CrossTableModel &model);

} // namespace jokenpo
