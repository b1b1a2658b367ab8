#include "ui/mind/mind_panel.h"

#include "model/mind/mind_text.h"
#include "ui/mind/argument_box.h"
#include "ui/mind/clue_list.h"
#include "ui/mind/forecast_bars.h"
#include "ui/mind/forecast_chart.h"
#include "ui/mind/reaction_matrix_view.h"
#include "ui/mind/reads_chart.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QApplication>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// A row in which `first` takes the room that `second`, if there is one, leaves.
QWidget *makeHeading(QWidget *first, QWidget *second = nullptr)
{
    QHBoxLayout *row = makeRow(8);
    row->addWidget(first, 1);
    if (second)
        row->addWidget(second);
    auto *heading = new QWidget;
    heading->setLayout(row);
    return heading;
}

} // namespace

MindPanel::MindPanel(ForecastModel &mind, QWidget *parent)
    : QFrame(parent)
    , m_mind(mind)
    , m_column(makeColumn(3))
    , m_titleRow(makeRow(4))
    , m_title(new ElidedLabel("heading"))
    , m_comparison(makeParagraph())
    , m_chooserLabel(makeLabel("muted"))
    , m_chooser(new SegmentedControl(2))
    , m_chooserRow(new QWidget)
    , m_argument(new ArgumentBox(mind))
    , m_clues(new ClueList(mind))
    , m_rounds(new ForecastChart(mind))
    , m_reads(new ElidedLabel("heading"))
    , m_luck(makeLabel("muted"))
    , m_readsHeading(makeHeading(m_reads, m_luck))
    , m_readsChart(new ReadsChart(mind))
    , m_matrix(new ReactionMatrixView(mind))
{
    setObjectName(u"mindPanel"_s);
    m_title->setObjectName(u"mindTitle"_s);
    m_comparison->setObjectName(u"comparison"_s);
    m_chooser->setObjectName(u"mindChooser"_s);
    m_reads->setObjectName(u"reads"_s);
    m_luck->setObjectName(u"luck"_s);

    QLabel *roundsTitle = new ElidedLabel("heading");
    QLabel *roundsKey = makeLabel("muted");
    QLabel *matrixTitle = new ElidedLabel("heading");
    m_roundsHeading = makeHeading(roundsTitle, roundsKey);
    m_matrixHeading = makeHeading(matrixTitle);
    setTextScale(m_title, 1.15, QFont::Bold);
    for (QLabel *label : {roundsKey, m_luck})
        setTextScale(label, 0.88);
    arrange();

    connect(&mind, &ForecastModel::changed, this, &MindPanel::refresh);
    connect(m_argument, &ArgumentBox::wantsCluesChanged, this, &MindPanel::showParts);
    // Between people the choice is whose moves to forecast; between bots, whose mind to show.
    connect(m_chooser, &SegmentedControl::chosen, this, [this](int index) {
        const auto seat = static_cast<Seat>(index);
        const bool ofPeople = m_mind.config().players.mode() == PlayMode::TwoPeople;
        m_mind.setSubject(ofPeople ? seat : opponentOf(seat));
    });
    keepTranslated(this, [=, this] {
        roundsTitle->setText(tr("My forecast, round by round"));
        roundsKey->setText(tr("solid: played"));
        matrixTitle->setText(tr("My notes on your replies"));
        refresh();
    });
}

void MindPanel::addBeside(QBoxLayout *row, QWidget *panel)
{
    row->setStretch(0, 66);
    row->addWidget(panel, 34);
    applyOnZoom(panel, [panel] {
        const QFontMetrics metrics(QApplication::font());
        panel->setMinimumWidth(std::max(heightOfLines(23), 47 * metrics.horizontalAdvance(u'0')));
    });
}

void MindPanel::addTitleLink(QPushButton *link)
{
    setTextScale(link, 0.92);
    m_titleRow->addWidget(link);
}

void MindPanel::addReasonLink(QPushButton *link)
{
    m_argument->addLink(link);
}

void MindPanel::addMatrixLink(QPushButton *link)
{
    setTextScale(link, 0.92);
    m_matrixHeading->layout()->addWidget(link);
}

void MindPanel::addFooter(QWidget *footer)
{
    m_column->addStretch(1);
    m_column->addWidget(footer);
}

void MindPanel::resizeEvent(QResizeEvent * /*event*/)
{
    showParts();
}

void MindPanel::arrange()
{
    // Room for the usual sentences, so that the charts below do not jump from round to round.
    applyOnZoom(this, [this] { m_argument->setMinimumHeight(heightOfLines(4.2)); });
    m_titleRow->addWidget(m_title, 1);
    QHBoxLayout *chooser = makeRow(8);
    chooser->addWidget(m_chooserLabel);
    chooser->addWidget(m_chooser, 1);
    m_chooserRow->setLayout(chooser);

    const auto addGap = [this] { m_column->addStretch(1); };
    m_column->addLayout(m_titleRow);
    m_column->addWidget(m_comparison);
    m_column->addWidget(m_chooserRow);
    addGap();
    m_column->addWidget(new ForecastBars(m_mind), 16);
    m_column->addWidget(m_argument);
    addGap();
    m_column->addWidget(m_clues, 50);
    m_column->addWidget(m_roundsHeading);
    m_column->addWidget(m_rounds, 24);
    addGap();
    m_column->addWidget(m_readsHeading);
    m_column->addWidget(m_readsChart, 18);
    addGap();
    m_column->addWidget(m_matrixHeading);
    m_column->addWidget(m_matrix, 30);
    makeScrollingCard(this, m_column);
}

void MindPanel::refresh()
{
    const MindText text(m_mind);
    m_title->setText(text.title());
    m_reads->setText(text.reads());
    m_luck->setText(text.hitsByChance());
    refreshChooser();
    showParts();
}

void MindPanel::refreshChooser()
{
    const Players &players = m_mind.config().players;
    const bool ofPeople = players.mode() == PlayMode::TwoPeople;
    m_comparison->setVisible(ofPeople);
    m_comparison->setText(ofPeople ? MindText(m_mind).comparison() : QString());
    m_chooserRow->setVisible(players.mode() != PlayMode::Solo);
    m_chooserLabel->setText(ofPeople ? tr("Reading") : tr("Mind of"));
    m_chooser->setLabels({players.nameOf(Seat::One), players.nameOf(Seat::Two)});
    m_chooser->setCurrent(
        static_cast<int>(ofPeople ? m_mind.subject() : opponentOf(m_mind.subject())));
}

void MindPanel::showParts()
{
    const bool showsClues = m_argument->wantsClues();
    const bool showsMatrix = std::holds_alternative<Reactions>(m_mind.explanation().evidence);
    // Where the two do not fit together, the matrix goes before the forecast of each round.
    const auto rows = static_cast<double>(movesOf(m_mind.variant()).size());
    const double linesForAll =
        (showsMatrix ? 22 + 3.1 * rows : 20 + 1.8 * rows) + (m_comparison->isHidden() ? 0 : 2);
    const bool showsRounds = !showsClues && height() >= heightOfLines(linesForAll);

    m_clues->setVisible(showsClues);
    m_roundsHeading->setVisible(showsRounds);
    m_rounds->setVisible(showsRounds);
    m_readsHeading->setVisible(!showsClues);
    m_readsChart->setVisible(!showsClues && !showsMatrix);
    m_matrixHeading->setVisible(showsMatrix);
    m_matrix->setVisible(showsMatrix);
}

} // namespace jokenpo
