#pragma once

#include <QFrame>

class QHBoxLayout;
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

    /// Puts another link where the one to the clues goes, for a bot that has none.
    void addLink(QPushButton *link);

signals:
    void wantsCluesChanged();

private:
    void refresh();

    const ForecastModel &m_mind;
    QHBoxLayout *m_lowerRow;
    QLabel *m_claim;
    QLabel *m_support;
    QPushButton *m_clues;
};

} // namespace jokenpo
