#pragma once

class QString;
class QTableView;

namespace jokenpo {

class CrossTableModel;
class StandingsModel;

QTableView *makeStandingsView(const QString &objectName, StandingsModel &model);

/// Makes the cross-table as a heat map: blue where the row's bot came out ahead, and orange where
/// the column's bot did.
QTableView *makeCrossTableView(CrossTableModel &model);

} // namespace jokenpo
