#pragma once

#include <QFrame>

class QLabel;

namespace jokenpo {

class NotebookChart;
struct BotTable;

/// A table bot's name and its chances, large enough for a projector.
class TableBotCard : public QFrame
{
    Q_OBJECT

public:
    explicit TableBotCard(QWidget *parent = nullptr);

    void display(const QString &name, const BotTable &table);

private:
    QLabel *m_name;
    NotebookChart *m_chart;
    QLabel *m_legend;
};

} // namespace jokenpo
