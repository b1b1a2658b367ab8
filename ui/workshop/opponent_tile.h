#pragma once

#include "model/play/trial.h"

#include <QRadioButton>

namespace jokenpo {

/// The colour of text that reports this finding on a card.
QColor colorOf(Trial::Finding finding);

/// A bot that can be chosen as the opponent, with how the table fares against it.
class OpponentTile : public QRadioButton
{
    Q_OBJECT

public:
    explicit OpponentTile(QWidget *parent = nullptr);

    /// `trial` is null while there is none against this bot.
    void display(const PlayerRef &bot, const Trial *trial);
    [[nodiscard]] const PlayerRef &bot() const { return m_bot; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint &position) const override;
    void paintEvent(QPaintEvent *event) override;

private:
    PlayerRef m_bot;
    Trial::Finding m_finding = Trial::Finding::Even;
    QString m_result;
};

} // namespace jokenpo
