#include "ui/challenges/notebook_panel.h"

#include "model/challenges/attempt_text.h"
#include "model/challenges/challenge_text.h"
#include "text/table_text.h"
#include "ui/challenges/notebook_chart.h"
#include "ui/challenges/notebook_pointer.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// No mystery needs both last moves, and that table would be lopsided for every trick.
constexpr std::array notebookCues{Cue::None, Cue::OwnMove, Cue::TheirMove, Cue::Result};

int notebookIndexOf(Cue cue)
{
    return static_cast<int>(std::ranges::find(notebookCues, cue) - notebookCues.begin());
}

} // namespace

NotebookPanel::NotebookPanel(ChallengeMatch &match, QWidget *parent)
    : QFrame(parent)
    , m_match(match)
    , m_instruction(makeParagraph("muted"))
    , m_cues(new SegmentedControl(notebookCues.size()))
    , m_chart(new NotebookChart)
    , m_legend(makeParagraph("muted"))
    , m_pointer(new NotebookPointer)
    , m_comparison(makeParagraph("well"))
    , m_hints(makeParagraph("well"))
    , m_hint(makeButton(u"takeHint"_s, "small"))
{
    m_cues->setObjectName(u"notebookCue"_s);
    m_chart->setObjectName(u"notebook"_s);
    m_instruction->setObjectName(u"notebookInstruction"_s);
    m_comparison->setObjectName(u"cueComparison"_s);
    m_hints->setObjectName(u"hints"_s);
    setTextScale(m_legend, 0.88);

    QHBoxLayout *heading = makeRow(8);
    heading->addWidget(makeTitle([] { return tr("Your notebook"); }), 1);
    heading->addWidget(m_hint);
    QVBoxLayout *column = makeColumn(6);
    column->addLayout(heading);
    column->addWidget(m_hints);
    column->addWidget(m_instruction);
    column->addWidget(m_cues);
    column->addWidget(m_chart, 100);
    column->addWidget(m_pointer);
    column->addWidget(m_comparison);
    column->addWidget(m_legend);
    column->addStretch(1);
    makeScrollingCard(this, column);

    auto *hintKey = new QShortcut(Qt::Key_H, this);
    hintKey->setAutoRepeat(false);
    connect(hintKey, &QShortcut::activated, &match, &ChallengeMatch::takeHint);
    connect(m_hint, &QPushButton::clicked, &match, &ChallengeMatch::takeHint);
    ignoreDoubleClicks(m_hint);
    connect(new QShortcut(Qt::Key_C, this), &QShortcut::activated, this,
            &NotebookPanel::turnToNextCue);
    connect(m_cues, &SegmentedControl::chosen, this,
            [this](int index) { m_match.setCue(notebookCues.at(index)); });
    connect(&match, &ChallengeMatch::changed, this, &NotebookPanel::refresh);
    connect(&match, &ChallengeMatch::hintTaken, this, [this] { announce(this, m_hints->text()); });
    keepTranslated(this, [this] {
        m_cues->setAccessibleName(tr("Cue"));
        //: The notebook's cues. Keep all four very short.
        m_cues->setLabels({tr("Nothing"), tr("Its move"), tr("Your move"), tr("Result")});
        m_legend->setText(TableText::shiftLegend());
        refresh();
    });
}

void NotebookPanel::refresh()
{
    const Challenge &challenge = m_match.challenge();
    if (!challenge.isMystery() || m_match.presenter().config().challenge.isEmpty())
        return;
    const NotebookPage sheet = NotebookPage::of(m_match);
    const bool showsTruth = !sheet.chances.empty();
    m_chart->display(sheet);
    m_cues->setCurrent(notebookIndexOf(m_match.cue()));
    m_cues->setVisible(!showsTruth);
    m_legend->setVisible(sheet.shape.cue == Cue::Result);
    m_hint->setText(m_match.stars() > 1 ? tr("Hint: costs a star (H)") : tr("Free hint (H)"));
    m_hint->setVisible(m_match.canTakeHint());

    if (m_match.isRevealed())
        m_instruction->setText(ChallengeText::trick(m_match.opponent()));
    else if (m_match.opponent().builtIn)
        m_instruction->setText(tr("This one is reading you, and its counts may mislead. Repeat a "
                                  "move for a while, and watch what it does."));
    else
        m_instruction->setText(tr("It nearly always follows a secret rule. Try each cue (key C) "
                                  "until one move stands out in every row."));
    const bool isPlaying = !m_match.isFinished();
    m_hints->setText(AttemptText(m_match).hints());
    m_hints->setVisible(isPlaying && !m_hints->text().isEmpty());
    m_instruction->setVisible(m_hints->isHidden());
    m_comparison->setText(showsTruth ? sheet.comparison() : QString());
    m_comparison->setVisible(!m_comparison->text().isEmpty());
    m_pointer->display(sheet);
    m_pointer->setVisible(isPlaying);
    if (isPlaying)
        m_chart->setAccessibleDescription(sheet.reading() + u' ' + sheet.description());
}

void NotebookPanel::turnToNextCue()
{
    if (!m_cues->isVisible())
        return;
    const auto index = static_cast<std::size_t>(notebookIndexOf(m_match.cue()));
    m_match.setCue(notebookCues.at((index + 1) % notebookCues.size()));
    announce(this, TableText::cueName(m_match.cue(), TableText::Owner::Opponent) + ". "_L1
                       + m_chart->accessibleDescription());
}

} // namespace jokenpo
