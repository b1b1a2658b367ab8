#pragma once

class QTableView;

namespace jokenpo {

class CrossTable;

/// The cross-table as a heat map: blue where the row came out ahead, and orange where it did not.
QTableView *makeCrossTableView(CrossTable &model);

} // namespace jokenpo
