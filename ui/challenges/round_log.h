#pragma once

#include "bots/rule/rule.h"
#include "ui/widgets/chart.h"

class QScrollBar;

namespace jokenpo {

class ChallengeMatch;

/// Both hands of every round of a challenge, numbered, with what is worth noting under them.
class RoundLog : public Chart
{
    Q_OBJECT

public:
    explicit RoundLog(const ChallengeMatch &match, QWidget *parent = nullptr);

    /// Marks the rounds in which the bot chose under this condition.
    void setCondition(std::optional<Condition> condition);

    [[nodiscard]] QSize sizeHint() const override { return {0, maximumHeight()}; }

protected:
    void paint(CardPainter &painter) const override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    enum class Mark : std::uint8_t { None, InOpening, ConditionHeld, CallFails, Slip };

    [[nodiscard]] std::span<const Round> rounds() const;
    [[nodiscard]] Mark markOf(int index) const;
    static QString nameOf(Mark mark);
    [[nodiscard]] QRectF columnsArea() const;
    [[nodiscard]] int capacity() const;
    void paintColumn(CardPainter &painter, int index, const QRectF &box) const;
    void refresh();
    void scrollTo(int index);

    const ChallengeMatch &m_match;
    std::optional<Condition> m_condition;
    QScrollBar *m_scrollBar;
};

} // namespace jokenpo
