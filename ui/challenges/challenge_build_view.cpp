#include "ui/challenges/challenge_build_view.h"

#include "model/challenges/challenge_controller.h"
#include "model/challenges/challenge_text.h"
#include "text/table_text.h"
#include "ui/art/portrait.h"
#include "ui/challenges/attempt_buttons.h"
#include "ui/challenges/challenge_heading.h"
#include "ui/challenges/notebook_chart.h"
#include "ui/challenges/star_count.h"
#include "ui/tells/luck_chart.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"
#include "ui/workshop/table_editor.h"
#include "ui/workshop/tally_bar.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ChallengeBuildView::ChallengeBuildView(ChallengeController &challenges, QWidget *parent)
    : QWidget(parent)
    , m_table(challenges.table())
    , m_heading(new ChallengeHeading(this))
    , m_stars(new StarCount(starsPerChallenge, 1.6))
    , m_prospect(makeLabel("muted"))
    , m_try(makeButton(u"tryTable"_s, "primary"))
    , m_portrait(new Portrait(4.2))
    , m_advice(makeParagraph())
    , m_chart(new NotebookChart)
    , m_legend(makeParagraph("muted"))
    , m_lead(new LuckChart(m_table.trial().log))
    , m_tally(new TallyBar(m_table.trial()))
    , m_report(makeParagraph("heading"))
    , m_prize(new StarCount(starsPerChallenge, 2.6))
    , m_buttons(new AttemptButtons(challenges))
{
    auto *cards = new WrappingRow(gutter, cardLines);
    QVBoxLayout *page = makeColumn(8);
    setLayout(page);
    page->addWidget(m_heading);
    page->addLayout(cards, 1);
    cards->addWidget(makeEditorCard(), 4);
    cards->addWidget(makeOpponentCard(), 3);
    setFocusProxy(m_editor);

    ignoreDoubleClicks(m_try);
    connect(m_try, &QPushButton::clicked, &m_table, &TableChallenge::tryTable);
    connect(&m_table, &TableChallenge::tried, this, &ChallengeBuildView::onTried);
    connect(m_heading, &ChallengeHeading::closed, this, &ChallengeBuildView::closed);
    connect(m_heading, &ChallengeHeading::restartRequested, &challenges,
            &ChallengeController::restart);
    connect(m_buttons, &AttemptButtons::closed, this, &ChallengeBuildView::closed);
    keepTranslated(this, [this] { refresh(); });
}

void ChallengeBuildView::enter()
{
    m_heading->display(m_table.challenge().id);
    refresh();
    setFocus();
}

QWidget *ChallengeBuildView::makeEditorCard()
{
    QVBoxLayout *column = makeColumn(6);
    QFrame *card = makeCard(column);
    card->setParent(this);
    setMargins(column, {14, 10, 14, 10});
    m_editor = new TableEditor(m_table.draft(), card);
    m_prospect->setObjectName(u"tableProspect"_s);

    QHBoxLayout *footer = makeRow(8);
    footer->addWidget(m_stars);
    footer->addWidget(m_prospect);
    footer->addStretch();
    footer->addWidget(m_try);
    column->addWidget(makeTitle([] { return tr("Your bot"); }));
    column->addWidget(m_editor, 1);
    column->addLayout(footer);
    return card;
}

QWidget *ChallengeBuildView::makeOpponentCard()
{
    m_advice->setObjectName(u"tableAdvice"_s);
    m_chart->setObjectName(u"givenTable"_s);
    m_report->setObjectName(u"tableReport"_s);
    setTextScale(m_legend, 0.88);

    QHBoxLayout *introduction = makeRow(gutter);
    introduction->addWidget(m_portrait);
    introduction->addWidget(m_advice, 1);
    QVBoxLayout *column = makeColumn(6);
    column->addWidget(makeTitle([] { return tr("Its opponent"); }));
    column->addLayout(introduction);
    column->addWidget(m_chart, 100);
    column->addWidget(m_legend);
    column->addWidget(m_lead, 100);
    column->addStretch(1);
    column->addWidget(m_tally);
    column->addWidget(m_report);
    column->addWidget(m_prize, 0, Qt::AlignHCenter);
    column->addWidget(m_buttons, 0, Qt::AlignHCenter);
    auto *card = new QFrame(this);
    makeScrollingCard(card, column);
    return card;
}

void ChallengeBuildView::refresh()
{
    const Challenge &challenge = m_table.challenge();
    const BotTable *given = m_table.opponent().tableAfter(0);
    const bool hasTried = m_table.hasTried();
    const bool hasPassed = m_table.hasPassed();

    m_stars->setEarned(m_table.stars());
    m_prospect->setText(hasPassed ? ChallengeText::stars(m_table.stars())
                                  : ChallengeText::limit(challenge, m_table.stars()));
    m_try->setText(tr("Play %L1 rounds").arg(challenge.rules.count));
    m_try->setAccessibleDescription(
        hasPassed ? QString() : ChallengeText::stars(m_table.stars()) + u' ' + m_prospect->text());

    const Mood unbeaten = hasTried ? Mood::Smug : Mood::Calm;
    m_portrait->display(Face::of(challenge.id), hasPassed ? Mood::Sad : unbeaten);
    m_advice->setText(hasPassed ? ChallengeText::lesson(challenge.id, m_table.opponent())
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
    m_lead->setAccessibleName(tr("Your bot's lead"));
    m_lead->setAccessibleDescription(m_table.report());
    m_lead->setVisible(hasTried && !given);
    m_lead->update();
    m_prize->setEarned(m_table.stars());
    m_prize->setVisible(hasPassed);
    m_stars->setVisible(!hasPassed);
    m_prospect->setVisible(!hasPassed);
    m_buttons->display(challenge.id, true);
    m_buttons->setVisible(hasPassed);
}

void ChallengeBuildView::onTried()
{
    const bool hadPassed = m_buttons->isVisible();
    refresh();
    announce(this, m_report->text() + u' ' + m_prospect->text());
    if (m_buttons->isVisible() && !hadPassed)
        m_buttons->setFocus(Qt::OtherFocusReason);
}

} // namespace jokenpo
