#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace jokenpo {

class ForecastModel;

/// The one reason that weighs most for the bot's guess, and a link to its other clues.
class ArgumentBox : public QFrame
{
    Q_OBJECT

public:
    explicit ArgumentBox(const ForecastModel &mind, QWidget *parent = nullptr);

    /// Whether the link has been switched on, and the bot has clues to show.
    [[nodiscard]] bool wantsClues() const;

signals:
    void wantsCluesChanged();

private:
    void refresh();

    const ForecastModel &m_mind;
    QLabel *m_claim;
    QLabel *m_support;
    QPushButton *m_clues;
};

} // namespace jokenpo
