#include "ui/challenges/challenge_build_view.h"

#include "model/challenges/challenge_controller.h"
#include "model/challenges/challenge_text.h"
#include "text/table_text.h"
#include "ui/art/portrait.h"
#include "ui/challenges/attempt_buttons.h"
#include "ui/challenges/challenge_heading.h"
#include "ui/challenges/notebook_chart.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/workshop/table_editor.h"
#include "ui/workshop/tally_bar.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ChallengeBuildView::ChallengeBuildView(ChallengeController &challenges, QWidget *parent)
    : QWidget(parent)
    , m_table(challenges.table())
    , m_heading(new ChallengeHeading(this))
    , m_try(makeButton(u"tryTable"_s, "primary"))
    , m_portrait(new Portrait(4.2))
    , m_advice(makeParagraph(u"tableAdvice"_s))
    , m_chart(new NotebookChart)
    , m_legend(makeParagraph("muted"))
    , m_tally(new TallyBar(m_table.trial()))
    , m_report(makeParagraph(u"tableReport"_s, "heading"))
    , m_buttons(new AttemptButtons(challenges))
{
    QHBoxLayout *cards = makeCardRow({{makeEditorCard(), 4}, {makeOpponentCard(), 3}});
    setLayout(makeColumn(8, {m_heading, {cards, 1}}));
    setFocusProxy(m_editor);

    ignoreDoubleClicks(m_try);
    connect(m_try, &QPushButton::clicked, &m_table, &TableChallenge::tryTable);
    connect(&m_table, &TableChallenge::tried, this, &ChallengeBuildView::refresh);
    connect(m_heading, &ChallengeHeading::closed, this, &ChallengeBuildView::closed);
    connect(m_heading, &ChallengeHeading::restartRequested, this,
            [this, &challenges] { challenges.restart(m_table.challenge().id); });
    connect(m_buttons, &AttemptButtons::closed, this, &ChallengeBuildView::closed);
    keepTranslated(this, [this] { refresh(); });
}

void ChallengeBuildView::enter()
{
    refresh();
    (m_table.hasPassed() ? static_cast<QWidget *>(m_buttons) : this)
        ->setFocus(Qt::OtherFocusReason);
    if (!m_table.hasTried())
        m_heading->introduce();
}

QWidget *ChallengeBuildView::makeEditorCard()
{
    QVBoxLayout *column = makeColumn(6);
    QFrame *card = makeCard(column);
    card->setParent(this);
    setMargins(column, {14, 10, 14, 10});
    m_editor = new TableEditor(m_table.draft(), card);

    addItems(column,
             {makeTitle([] { return tr("Your bot"); }), {m_editor, 1}, {m_try, 0, Qt::AlignRight}});
    return card;
}

QWidget *ChallengeBuildView::makeOpponentCard()
{
    m_chart->setObjectName(u"givenTable"_s);
    setTextScale(m_legend, 0.88);

    QHBoxLayout *introduction = makeRow(gutter, {m_portrait, {m_advice, 1}});
    QVBoxLayout *column = makeColumn(6, {makeTitle([] { return tr("Its opponent"); }),
                                         introduction,
                                         {m_chart, 100},
                                         m_legend,
                                         Stretch{1},
                                         m_tally,
                                         m_report,
                                         {m_buttons, 0, Qt::AlignHCenter}});
    return makeScrollingCard(new QFrame(this), column);
}

void ChallengeBuildView::refresh()
{
    const Challenge &challenge = m_table.challenge();
    const BotTable *given = m_table.opponent().tableAfter(0);
    const bool hasTried = m_table.hasTried();
    const bool hasPassed = m_table.hasPassed();

    const int stars = m_table.stars();
    m_heading->display(
        {ChallengeText::title(challenge.id), ChallengeText::goal(challenge), m_table.standing(),
         stars,
         hasPassed ? QString() : ChallengeText::limit(challenge, challenge.limits.at(stars - 1)),
         true});
    m_try->setText(tr("Play %L1 rounds").arg(challenge.rules.count));

    const Mood unbeaten = hasTried ? Mood::Smug : Mood::Calm;
    m_portrait->display(Face::of(challenge.id), hasPassed ? Mood::Sad : unbeaten);
    m_advice->setText(hasPassed ? ChallengeText::lesson(challenge.id)
                                : ChallengeText::advice(challenge.id));
    if (given)
        m_chart->display(NotebookPage::of(*given));
    m_chart->setVisible(given);
    m_legend->setText(TableText::shiftLegend());
    m_legend->setVisible(given && given->shape.cue == Cue::Result && !hasPassed);

    m_report->setText(m_table.report());
    m_report->setVisible(hasTried);
    m_tally->refresh();
    m_tally->setVisible(hasTried);
    m_buttons->display(challenge.id, AttemptButtons::Ending::Passed);
    m_buttons->setVisible(hasPassed);
}

} // namespace jokenpo
