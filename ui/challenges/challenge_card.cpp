#include "ui/challenges/challenge_card.h"

#include "model/challenges/challenge_progress.h"
#include "model/challenges/challenge_text.h"
#include "ui/art/face_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ChallengeCard::ChallengeCard(ChallengeId id, const ChallengeProgress &progress, QWidget *parent)
    : QPushButton(parent)
    , m_id(id)
    , m_progress(progress)
{
    setObjectName("challenge-"_L1 + QString::fromUtf8(challengeOf(id).key));
    setAutoDefault(true); // Outside a dialog, this only lets Enter press the button.
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&progress, &ChallengeProgress::changed, this, &ChallengeCard::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QSize ChallengeCard::sizeHint() const
{
    return {heightOfLines(14), heightOfLines(6.4)};
}

void ChallengeCard::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    const double line = heightOfLines(1);
    const double radius = zoomed(14);
    const bool isLit = m_isOpen && underMouse();
    const QColor closed = blend(colors().window, colors().card, 0.45);
    const QColor open = isLit ? colors().raised : colors().card;
    painter.fillRounded(rect(), radius, m_isOpen ? open : closed);
    if (showsFocus(this) || m_isNext)
        painter.strokeRounded(rect(), radius, showsFocus(this) ? colors().text : colors().accent,
                              zoomed(showsFocus(this) ? 3 : 2));

    const double margin = std::min(0.8 * line, height() / 11.0);
    const double side = std::min(0.31 * width(), height() - 2 * margin);
    Face face = Face::of(m_id);
    if (!m_isOpen)
        face.color = colors().border;
    const Mood unbeaten = isLit ? Mood::Smug : Mood::Calm;
    const Mood mood = m_stars == starsPerChallenge ? Mood::Sad : unbeaten;
    paintFace(painter, face, mood, {margin, (height() - side) / 2, side, side});

    const double tall = std::min(height() - 2 * margin, 6.4 * line);
    const QRectF words(1.8 * margin + side, (height() - tall) / 2, width() - 2.6 * margin - side,
                       tall);
    const double footer = std::min(1.55 * line, 0.27 * tall);
    painter.fittedLabel({words.topLeft(), QSizeF(words.width(), 1.5 * line)}, Qt::AlignLeft,
                        accessibleName(), m_isOpen ? colors().text : colors().muted, 1.3,
                        QFont::Bold);
    painter.paragraph(words.adjusted(0, 1.55 * line, 0, -footer - 0.3 * line),
                      ChallengeText::teaser(m_id), 1, colors().muted);
    paintFooter(painter, words.adjusted(0, tall - footer, 0, 0));
}

void ChallengeCard::refresh()
{
    m_stars = m_progress.stars(m_id);
    m_isOpen = m_progress.isOpen(m_id);
    m_isNext = m_progress.next() == m_id;
    setCursor(m_isOpen ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleName(ChallengeText::title(m_id));
    setAccessibleDescription(ChallengeText::teaser(m_id) + u' '
                             + (m_isOpen ? ChallengeText::stars(m_stars) : requirement()));
    update();
}

void ChallengeCard::paintFooter(CardPainter &painter, const QRectF &box) const
{
    if (!m_isOpen) {
        painter.fittedLabel(box, Qt::AlignLeft, requirement(), colors().muted, 0.95, QFont::Bold);
        return;
    }
    paintStarRow(painter, box, m_stars, starsPerChallenge, colors().muted);
    if (!m_isNext)
        return;
    //: Marks the challenge to play next. Keep it very short.
    const QString next = tr("Next");
    painter.useFont(0.92, QFont::Bold);
    QRectF pill = box;
    pill.setLeft(std::max(box.right() - painter.textWidth(next) - box.height(),
                          box.left() + 3.4 * box.height()));
    painter.fillRounded(pill, pill.height() / 2, colors().accent);
    painter.fittedLabel(pill.adjusted(3, 0, -3, 0), Qt::AlignHCenter, next, colors().accentText,
                        0.92, QFont::Bold);
}

QString ChallengeCard::requirement() const
{
    return tr("Opens at %L1 stars").arg(challengeOf(m_id).starsToOpen);
}

} // namespace jokenpo
