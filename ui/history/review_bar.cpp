#include "ui/history/review_bar.h"

#include "model/history/review.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ReviewBar::ReviewBar(const Review &review, Replay &replay, QWidget *parent)
    : QFrame(parent)
    , m_review(review)
    , m_previous(makeButton(u"previousRead"_s))
    , m_caption(makeParagraph("heading"))
    , m_next(makeButton(u"nextRead"_s, "primary"))
{
    setStyleRole(this, "notice");
    m_caption->setObjectName(u"reviewCaption"_s);
    m_caption->setAlignment(Qt::AlignCenter);
    QHBoxLayout *row = makeRow(gutter);
    setMargins(row, {gutter, 5, gutter, 5});
    row->addWidget(m_previous);
    row->addWidget(m_caption, 1);
    row->addWidget(m_next);
    setLayout(row);

    connect(m_previous, &QPushButton::clicked, &replay,
            [&] { replay.seek(review.previousStop().value_or(replay.position())); });
    connect(m_next, &QPushButton::clicked, &replay,
            [&] { replay.seek(review.nextStop().value_or(replay.position())); });
    connect(&review, &Review::changed, this, &ReviewBar::refresh);
    keepTranslated(this, [this] {
        m_previous->setText(tr("Previous read"));
        m_next->setText(tr("Next read"));
        refresh();
    });
}

void ReviewBar::refresh()
{
    setHidden(!m_review.isActive());
    m_previous->setEnabled(m_review.previousStop().has_value());
    m_next->setEnabled(m_review.nextStop().has_value());
    if (const QString caption = m_review.caption(); caption != m_caption->text()) {
        m_caption->setText(caption);
        if (isVisible())
            announce(this, caption);
    }
}

} // namespace jokenpo
