#include "ui/challenges/finale_view.h"

#include "ui/art/portrait.h"
#include "ui/challenges/readings_chart.h"
#include "ui/challenges/star_count.h"
#include "ui/rules/beats_diagram.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QWidget *makeFinaleCard(const std::function<QString()> &title,
                        std::initializer_list<QWidget *> parts)
{
    QVBoxLayout *column = makeColumn(6);
    column->addWidget(makeTitle(title));
    for (QWidget *part : parts)
        column->addWidget(part, qobject_cast<QLabel *>(part) ? 0 : 100);
    column->addStretch(1);
    auto *card = new QFrame;
    makeScrollingCard(card, column);
    return card;
}

QLabel *makeFinaleText(const QString &objectName)
{
    QLabel *text = makeParagraph();
    text->setObjectName(objectName);
    return text;
}

} // namespace

FinaleView::FinaleView(const ChallengeProgress &progress, QWidget *parent)
    : QWidget(parent)
    , m_progress(progress)
    , m_stars(new StarCount(starsPerChallenge, 2))
    , m_total(makeParagraph())
    , m_tells(makeFinaleText(u"finaleTells"_s))
    , m_readings(new ReadingsChart)
    , m_change(makeFinaleText(u"finaleChange"_s))
{
    QVBoxLayout *person = makeColumn(gutter);
    person->addWidget(makeFinaleCard([] { return tr("Your tells"); }, {m_tells}), 2);
    person->addWidget(
        makeFinaleCard([] { return tr("How often I read you"); }, {m_readings, m_change}), 4);
    auto *cards = new WrappingRow(gutter, cardLines);
    cards->addLayout(person, 1);
    cards->addWidget(makeDiceCard(), 1);
    QVBoxLayout *page = makeColumn(gutter);
    setLayout(page);
    page->addWidget(makeBanner());
    page->addLayout(cards, 1);
    keepTranslated(this, [this] { refresh(); });
}

void FinaleView::display(const Finale &finale)
{
    m_finale = finale;
    refresh();
    announce(this, QStringList{m_total->text(), m_tells->text(), m_change->text()}.join(u' '));
}

QWidget *FinaleView::makeBanner()
{
    auto *portrait = new Portrait(5.5);
    portrait->display(Face::of(ChallengeId::Final), Mood::Happy);
    QLabel *title = makeParagraph();
    QPushButton *workshop = makeButton(u"finaleWorkshop"_s, "secondary");
    QPushButton *back = makeEscapeButton(u"closeFinale"_s, "secondary");
    setTextScale(title, 1.9, QFont::Bold);
    setFocusProxy(back);
    connect(workshop, &QPushButton::clicked, this, &FinaleView::workshopRequested);
    connect(back, &QPushButton::clicked, this, &FinaleView::closed);
    keepTranslated(title, [=] {
        title->setText(tr("Now you know how I do it"));
        workshop->setText(tr("Build your own bot"));
        back->setText(tr("All challenges"));
    });

    QVBoxLayout *words = makeColumn(4);
    words->addStretch();
    words->addWidget(title);
    words->addWidget(m_total);
    words->addStretch();
    auto *banner = new QFrame;
    setStyleRole(banner, "banner");
    QHBoxLayout *row = makeRow(gutter);
    banner->setLayout(row);
    setMargins(row, {20, 6, 20, 6});
    row->addWidget(portrait);
    row->addLayout(words, 1);
    row->addWidget(m_stars);
    QVBoxLayout *buttons = makeColumn(6);
    buttons->addWidget(workshop);
    buttons->addWidget(back);
    row->addLayout(buttons);
    return banner;
}

QWidget *FinaleView::makeDiceCard()
{
    QLabel *reason = makeFinaleText(u"finaleDice"_s);
    keepTranslated(reason, [reason] {
        reason->setText(tr(
            "Every move beats one move and loses to another. A die plays each of them a third of "
            "the time, whatever came before. So whatever you throw, you win a third of the rounds "
            "and lose a third.\n\nThat is why a die cannot win, either. To win, you have to guess "
            "something, and every guess is a habit that somebody can read."));
    });
    auto *diagram = new BeatsDiagram;
    keepTranslated(diagram, [diagram] { diagram->display(Variant::Classic, {}); });
    return makeFinaleCard([] { return tr("Why nobody beats a die"); }, {diagram, reason});
}

void FinaleView::refresh()
{
    m_total->setText(
        tr("I count what you do after each cue, just as your notebook did. You have %L1 of the "
           "%L2 stars, and there is a new mystery every day.")
            .arg(m_progress.totalStars())
            .arg(starsInAll));
    m_stars->setEarned(m_progress.stars(ChallengeId::Final));
    m_tells->setText(m_finale.tellsText());
    m_readings->display(m_finale.readings);
    m_change->setText(m_finale.changeText());
}

} // namespace jokenpo
