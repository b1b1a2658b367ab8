#pragma once

#include <QWidget>

namespace jokenpo {

class TournamentModel;

/// The buttons that export a tournament's standings and rounds.
class ExportBar : public QWidget
{
    Q_OBJECT

public:
    explicit ExportBar(TournamentModel &tournament, QWidget *parent = nullptr);
};

} // namespace jokenpo
