#pragma once

#include "model/workshop/table_trial.h"

#include <QRadioButton>

namespace jokenpo {

/// The colour of text that reports this finding on a card.
QColor colorOf(TableTrial::Finding finding);

/// A bot that can be chosen as the opponent, with how the table fares against it.
class OpponentTile : public QRadioButton
{
    Q_OBJECT

public:
    explicit OpponentTile(QWidget *parent = nullptr);

    /// `trial` is null while there is none against this bot.
    void display(const PlayerRef &bot, const TableTrial *trial);
    [[nodiscard]] const PlayerRef &bot() const { return m_bot; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint &position) const override;
    void paintEvent(QPaintEvent *event) override;

private:
    PlayerRef m_bot;
    TableTrial::Finding m_finding = TableTrial::Finding::Even;
    QString m_result;
};

} // namespace jokenpo
