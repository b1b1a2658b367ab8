#pragma once

class QTableView;

namespace jokenpo {

class CrossTableModel;

/// The cross-table as a heat map: blue where the row came out ahead, and orange where it did not.
QTableView *makeCrossTableView(CrossTableModel &model);

} // namespace jokenpo
