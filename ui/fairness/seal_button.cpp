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
        setToolTip(tr("The bot has already chosen. This is the code of its sealed move."));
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
    const int question = QFontMetrics(scaledFont(font(), 1, QFont::Bold)).horizontalAdvance(text());
    const int code = QFontMetrics(codeFont()).horizontalAdvance(QString(16, u'0'));
    return {std::max(question, code) + heightOfLines(2.8), heightOfLines(2)};
}

void SealButton::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    const QColor resting = underMouse() ? colors().hover : colors().card;
    painter.fillRounded(rect(), 12, isChecked() ? colors().accent : resting);
    if (showsFocus(this))
        painter.strokeRounded(rect(), 12, colors().text);

    const int line = heightOfLines(1);
    m_lock.paint(&painter, QRect(line / 2, 0, line * 4 / 3, height()));
    QRectF row(2.1 * line, height() / 2.0 - (m_code.isEmpty() ? 0.5 : 0.97) * line,
               width() - 2.5 * line, line);
    painter.useFont(1, QFont::Bold);
    painter.label(row, Qt::AlignLeft, text(), isChecked() ? colors().accentText : colors().text);
    row.translate(0, line);
    painter.setFont(codeFont());
    painter.label(row, Qt::AlignLeft, m_code, isChecked() ? colors().accentText : colors().muted);
}

void SealButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

QFont SealButton::codeFont() const
{
    return fixedPitchFont(scaledFont(font(), 0.9));
}

void SealButton::describe()
{
    setAccessibleDescription(m_code.isEmpty()
                                 ? tr("No move is sealed")
                                 : tr("Next move sealed with the code %1").arg(m_code));
}

} // namespace jokenpo
