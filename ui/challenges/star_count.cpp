#include "ui/challenges/star_count.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"

namespace jokenpo {

StarCount::StarCount(int count, double lines, QWidget *parent)
    : QWidget(parent)
    , m_count(count)
    , m_earned(count)
{
    applyOnZoom(this, [=, this] {
        setFixedSize(heightOfLines(1.1 * lines * count), heightOfLines(lines));
    });
}

void StarCount::setEarned(int earned)
{
    m_earned = earned;
    update();
}

void StarCount::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    paintStarRow(painter, rect().adjusted(1, 1, -1, -1), m_earned, m_count,
                 palette().color(QPalette::WindowText));
}

} // namespace jokenpo
