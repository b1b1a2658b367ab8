#pragma once

class QString;
class QTableView;

namespace jokenpo {

class CrossTableModel;
class StandingsModel;

/// Its text is `minScale` times the usual size if there is room, and larger if there are few rows.
QTableView *makeStandingsView(const QString &objectName, StandingsModel &model,
                              double minScale = 1);

/// Makes the cross-table as a heat map: blue where the row's bot came out ahead, and orange where
/// the column's bot did.
QTableView *makeCrossTableView(CrossTableModel &model);

} // namespace jokenpo
