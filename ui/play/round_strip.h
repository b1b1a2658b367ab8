#pragma once

#include "core/match.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

class Presenter;

/// Both hands of each of the latest rounds, the newest on the right. The winner's is outlined.
class RoundStrip : public Chart
{
    Q_OBJECT

public:
    explicit RoundStrip(const Presenter &presenter, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {0, maximumHeight()}; }

protected:
    [[nodiscard]] QString toolTipAt(const QPoint &position) const override;
    void paint(CardPainter &painter) const override;

private:
    void refresh();
    static QString emptyText();
    [[nodiscard]] QStringList describe(int number) const;
    [[nodiscard]] std::span<const Round> visibleRounds() const;
    [[nodiscard]] QString rowName(Seat seat) const;
    [[nodiscard]] QRectF handsArea() const;
    [[nodiscard]] int capacity() const;
    [[nodiscard]] QRectF columnBox(int position) const;
    void paintHand(CardPainter &painter, const Round &round, Seat seat, const QRectF &box) const;

    const Presenter &m_presenter;
};

} // namespace jokenpo
