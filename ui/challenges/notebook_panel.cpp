#include "ui/challenges/notebook_panel.h"

#include "model/challenges/challenge_match.h"
#include "model/challenges/notebook_text.h"
#include "text/table_text.h"
#include "ui/challenges/call_bar.h"
#include "ui/challenges/notebook_chart.h"
#include "ui/challenges/table_call_form.h"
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
    , m_instruction(makeParagraph(u"notebookInstruction"_s, "muted"))
    , m_cues(new SegmentedControl(u"notebookCue"_s, notebookCues.size()))
    , m_chart(new NotebookChart)
    , m_legend(makeParagraph("muted"))
    , m_form(new TableCallForm)
    , m_comparison(makeParagraph(u"cueComparison"_s, "well"))
    , m_bar(new CallBar(match))
{
    m_chart->setObjectName(u"notebook"_s);
    setTextScale(m_legend, 0.88);

    makeScrollingCard(this, makeColumn(6, {makeTitle([] { return tr("Your notebook"); }),
                                           m_instruction,
                                           m_cues,
                                           {m_chart, 100},
                                           m_legend,
                                           m_comparison,
                                           Stretch{1},
                                           m_form}));
    layout()->addWidget(m_bar);

    connect(new QShortcut(Qt::Key_C, this), &QShortcut::activated, this,
            &NotebookPanel::turnToNextCue);
    connect(m_cues, &SegmentedControl::chosen, this,
            [this](int index) { m_match.setCue(notebookCues.at(index)); });
    connect(m_bar, &CallBar::called, this, &NotebookPanel::call);
    connect(&match, &ChallengeMatch::started, m_form, &TableCallForm::clear);
    for (const auto signal : {&ChallengeMatch::started, &ChallengeMatch::changed})
        connect(&match, signal, this, &NotebookPanel::refresh);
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
    const ChallengeRun &run = m_match.run();
    const Challenge &challenge = run.challenge();
    if (!challenge.isMystery() || run.puzzle())
        return;
    const NotebookText text(challenge.id, run.opponent());
    const NotebookPage sheet = NotebookPage::of(m_match);
    const bool isPlaying = !m_match.isFinished();
    const bool showsTruth = !sheet.chances.empty();
    m_chart->display(sheet);
    m_cues->setCurrent(notebookIndexOf(m_match.cue()));
    m_cues->setVisible(!showsTruth && challenge.id != ChallengeId::Favourite);
    m_legend->setVisible(sheet.shape.cue == Cue::Result);
    m_instruction->setText(isPlaying ? text.instruction() : text.trick());
    showText(m_comparison, showsTruth ? sheet.comparison() : QString());

    m_form->setVisible(isPlaying && challenge.isCalled());
    if (challenge.isCalled())
        m_form->display(m_match.cueToCall(), text.callRows(m_match.cueToCall()));
    const std::optional<TableCall::Objection> &objection = run.tableObjection();
    m_bar->display(text.hints(run.hintsOnShow()),
                   objection ? text.objection(*objection) : QString());
    m_bar->setVisible(isPlaying);
    // Its room goes to what the bot has given away.
    m_instruction->setVisible(!isPlaying || (run.hintsOnShow() == 0 && !objection));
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

void NotebookPanel::call()
{
    const ChallengeRun &run = m_match.run();
    if (!run.canCallTable(m_match.cueToCall()))
        m_bar->refuse(NotebookText(run.challenge().id, run.opponent()).notYet());
    else if (const std::optional<TableCall> table = m_form->call())
        m_match.call(*table);
    else
        m_bar->refuse(tr("Choose a move in every row of your call first."));
}

} // namespace jokenpo
