#pragma once

#include "core/match.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

class Presenter;

/// The latest rounds as a row of chips, the newest on the right.
class RoundStrip : public Chart
{
    Q_OBJECT

public:
    explicit RoundStrip(const Presenter &presenter, QWidget *parent = nullptr);

protected:
    bool event(QEvent *event) override;
    void paint(CardPainter &painter) const override;

private:
    struct Chip
    {
        QString letter;
        QColor color;
    };

    void refresh();
    static QString emptyText();
    [[nodiscard]] QStringList describe(int number) const;
    [[nodiscard]] std::span<const Round> visibleRounds() const;
    [[nodiscard]] int capacity() const;
    [[nodiscard]] QRectF chipBox(int position) const;
    [[nodiscard]] Chip chipFor(const Round &round) const;
    [[nodiscard]] QString toolTipAt(const QPoint &position) const;

    const Presenter &m_presenter;
};

} // namespace jokenpo
