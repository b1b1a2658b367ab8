#include "ui/fairness/seal_button.h"

#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace jokenpo {

SealButton::SealButton(QWidget *parent)
    : QAbstractButton(parent)
    , m_lock(u":/art/seal.svg"_s)
{
    setObjectName(u"seal"_s);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    keepTranslated(this, [this] {
        setText(tr("Is it cheating?"));
        describe();
    });
}

void SealButton::setCode(const QString &code)
{
    m_code = code;
    describe();
    update();
}

QSize SealButton::sizeHint() const
{
    const int question = fontMetrics().horizontalAdvance(text());
    const int sealed =
        QFontMetrics(scaledFont(font(), 1, QFont::Bold)).horizontalAdvance(tr("Move sealed"));
    return {std::max(question, sealed) + heightOfLines(1.5), heightOfLines(2)};
}

void SealButton::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    const QColor resting = underMouse() ? colors().hover : colors().card;
    painter.fillRounded(rect(), 12, isChecked() ? colors().accent : resting);
    if (showsFocus(this))
        painter.strokeRounded(rect(), 12, colors().text);

    const int line = heightOfLines(1);
    m_lock.paint(&painter, QRect(0, height() / 2 - 7 * line / 4, width(), 5 * line / 4),
                 Qt::AlignCenter, m_code.isEmpty() ? QIcon::Disabled : QIcon::Normal);
    QRectF row(4, height() / 2.0 - 0.35 * line, width() - 8, line);
    painter.fittedLabel(row, Qt::AlignHCenter, status(),
                        isChecked() ? colors().accentText : colors().text, 1, QFont::Bold);
    row.translate(0, line);
    painter.useFont(1);
    painter.label(row, Qt::AlignHCenter, text(),
                  isChecked() ? colors().accentText : colors().seats[Seat::One]);
}

void SealButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

QString SealButton::status() const
{
    return m_code.isEmpty() ? tr("No seal") : tr("Move sealed");
}

void SealButton::describe()
{
    setAccessibleDescription(m_code.isEmpty()
                                 ? tr("No move is sealed")
                                 : tr("Next move sealed with the code %1").arg(m_code));
    setToolTip(accessibleDescription());
}

} // namespace jokenpo
