#pragma once

#include "core/match.h"

#include <QWidget>

namespace jokenpo {

class Presenter;

/// The latest rounds as a row of chips, the newest on the right.
class RoundStrip : public QWidget
{
    Q_OBJECT

public:
    explicit RoundStrip(const Presenter &presenter, QWidget *parent = nullptr);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Chip
    {
        QString letter;
        QColor color;
    };

    [[nodiscard]] std::span<const Round> visibleRounds() const;
    [[nodiscard]] int capacity() const;
    [[nodiscard]] QRectF chipBox(int position) const;
    [[nodiscard]] Chip chipFor(const Round &round) const;
    [[nodiscard]] QString toolTipAt(const QPoint &position) const;

    const Presenter &m_presenter;
};

} // namespace jokenpo
