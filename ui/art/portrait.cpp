#include "ui/art/portrait.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"

namespace jokenpo {

Portrait::Portrait(double lines, QWidget *parent)
    : QWidget(parent)
{
    applyOnZoom(this, [this, lines] { setFixedSize(heightOfLines(lines), heightOfLines(lines)); });
}

void Portrait::display(const Face &face, Mood mood)
{
    m_face = face;
    m_mood = mood;
    update();
}

void Portrait::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    paintFace(painter, m_face, m_mood, rect());
}

} // namespace jokenpo
