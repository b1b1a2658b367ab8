#include "ui/play/length_popup.h"

#include "model/settings/match_setup.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QKeyEvent>
#include <QScreen>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace jokenpo {

LengthPopup::LengthPopup(MatchSetup &setup, QWidget *parent)
    : QFrame(parent, Qt::Popup)
    , m_setup(setup)
    , m_length(new SegmentedControl(allLengths.size(), this))
    , m_count(makeNumberBox(u"count"_s, maxRounds))
    , m_scoring(new SegmentedControl(allScorings.size()))
    , m_note(makeParagraph("muted"))
{
    setObjectName(u"lengthPopup"_s);
    setStyleRole(this, "popup");
    m_length->setObjectName(u"length"_s);
    m_scoring->setObjectName(u"scoring"_s);
    m_note->setAlignment(Qt::AlignTop);
    applyOnZoom(this, [this] { m_note->setMinimumHeight(heightOfLines(2)); });

    QHBoxLayout *length = makeRow(8);
    length->addWidget(m_length, 1);
    length->addWidget(m_count);
    QVBoxLayout *column = makeColumn(8);
    setLayout(column);
    setMargins(column, {14, 12, 14, 12});
    column->addWidget(makeTitle([] { return tr("Match length"); }));
    column->addLayout(length);
    column->addWidget(makeTitle([] { return tr("Scoring"); }));
    column->addWidget(m_scoring);
    column->addWidget(m_note);

    connect(m_length, &SegmentedControl::chosen, this,
            [this](int index) { m_setup.setLength(static_cast<Length>(index)); });
    connect(m_scoring, &SegmentedControl::chosen, this,
            [this](int index) { m_setup.setScoring(static_cast<Scoring>(index)); });
    connect(m_count, &QSpinBox::valueChanged, &setup, &MatchSetup::setCount);
    connect(&setup, &MatchSetup::changed, this, &LengthPopup::refresh);
    keepTranslated(this, [this] {
        m_length->setLabels({tr("Best of"), tr("Rounds"), tr("Free play")});
        m_count->setAccessibleName(tr("Number of rounds"));
        m_scoring->setLabels({tr("Simple"), tr("Streak")});
        refresh();
    });
}

void LengthPopup::openBelow(const QWidget *anchor)
{
    adjustSize();
    QPoint corner = anchor->mapToGlobal(QPoint(0, anchor->height() + 4));
    corner.setX(std::min(corner.x(), anchor->screen()->availableGeometry().right() - width()));
    move(corner);
    show();
    focusNextChild();
}

void LengthPopup::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        close();
    else
        QFrame::keyPressEvent(event);
}

void LengthPopup::hideEvent(QHideEvent * /*event*/)
{
    m_count->interpretText(); // A number that was still being typed counts.
}

void LengthPopup::refresh()
{
    const MatchRules rules = m_setup.config().rules;
    m_length->setCurrent(static_cast<int>(rules.length));
    m_count->setEnabled(rules.length != Length::Free);
    m_count->setValue(rules.count);
    m_scoring->setCurrent(static_cast<int>(rules.scoring));
    m_scoring->setEnabled(rules.length != Length::BestOf);
    if (rules.length == Length::BestOf)
        m_note->setText(tr("A best-of match always uses simple scoring."));
    else if (rules.scoring == Scoring::Streak)
        m_note->setText(tr("Wins in a row give 1, 2 and then 3 points. A loss costs 1."));
    else
        m_note->setText(tr("A win gives 1 point."));
}

} // namespace jokenpo
