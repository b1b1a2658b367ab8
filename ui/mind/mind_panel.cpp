#include "ui/mind/mind_panel.h"

#include "model/mind/mind_text.h"
#include "ui/mind/argument_box.h"
#include "ui/mind/forecast_bars.h"
#include "ui/mind/mind_details.h"
#include "ui/mind/reaction_matrix_view.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QApplication>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace jokenpo {

MindPanel::MindPanel(ForecastModel &mind, QWidget *parent)
    : QFrame(parent)
    , m_mind(mind)
    , m_title(new ElidedLabel(u"mindTitle"_s, "heading"))
    , m_noRounds(makeParagraph("muted"))
    , m_comparison(makeParagraph(u"comparison"_s))
    , m_chooserLabel(makeLabel("muted"))
    , m_chooser(new SegmentedControl(u"mindChooser"_s, 2))
    , m_chooserRow(makeGroup(makeRow(8, {m_chooserLabel, {m_chooser, 1}})))
    , m_bars(new ForecastBars(mind))
    , m_argument(new ArgumentBox(mind))
    , m_matrixHeading(new QWidget)
    , m_matrixTitle(new ElidedLabel({}, "heading"))
    , m_matrix(new ReactionMatrixView(mind))
    , m_more(makeButton(u"showMore"_s, "link"))
    , m_column(makeColumn(3))
    , m_footer(makeRow(4, {m_more, Stretch{}}))
{
    setObjectName(u"mindPanel"_s);
    m_more->setCheckable(true);
    setTextScale(m_title, 1.15, QFont::Bold);
    arrange();

    connect(&mind, &ForecastModel::changed, this, &MindPanel::refresh);
    connect(m_more, &QPushButton::clicked, this, &MindPanel::onMoreClicked);
    // Between people the choice is whose moves to forecast; between bots, whose mind to show.
    connect(m_chooser, &SegmentedControl::chosen, this, [this](int index) {
        const auto seat = static_cast<Seat>(index);
        const bool ofPeople = m_mind.config().players.mode() == PlayMode::TwoPeople;
        m_mind.setSubject(ofPeople ? seat : opponentOf(seat));
    });
    keepTranslated(this, [this] {
        m_noRounds->setText(tr("Each guess is shown once its round has been played."));
        refresh();
    });
}

void MindPanel::addBeside(QBoxLayout *row, QWidget *panel)
{
    row->setStretch(0, 66);
    row->addWidget(panel, 34);
    applyOnZoom(panel, [panel] { panel->setMinimumWidth(widthForMatrix()); });
}

int MindPanel::widthForMatrix()
{
    const QFontMetrics metrics(QApplication::font());
    return std::max(heightOfLines(23), 47 * metrics.horizontalAdvance(u'0'));
}

void MindPanel::addMatrixLink(QPushButton *link)
{
    m_matrixHeading->layout()->addWidget(link);
}

void MindPanel::addFooterLink(QPushButton *link)
{
    m_footer->addWidget(link);
}

void MindPanel::keepReplySecret()
{
    // A screen reader can reach a widget that is only hidden.
    delete std::exchange(m_argument, nullptr);
    refresh();
}

void MindPanel::setShowsMore(bool shows)
{
    m_more->setChecked(shows);
    refresh();
}

void MindPanel::arrange()
{
    m_matrixHeading->setLayout(makeRow(8, {{m_matrixTitle, 1}}));

    addItems(m_column, {m_title, m_noRounds, m_comparison, m_chooserRow});
    addItems(m_column, {{m_bars, 16}, m_argument, m_matrixHeading, {m_matrix, 40}, Stretch{1}});
    makeScrollingCard(this, m_column);

    // Outside the part that scrolls, so that it stays where it was clicked.
    setMargins(m_footer, {10, 2, 10, 0});
    static_cast<QBoxLayout *>(layout())->addLayout(m_footer);
}

void MindPanel::onMoreClicked(bool showsMore)
{
    refresh();
    emit showsMoreChanged(showsMore);
    // In a low window the details open out of sight, so scroll to them once they are laid out.
    QTimer::singleShot(std::chrono::milliseconds(30), this, [this] {
        if (m_details && m_details->isVisible())
            findChild<QScrollArea *>()->ensureVisible(0, m_details->y() + heightOfLines(7), 0, 0);
    });
}

void MindPanel::refresh()
{
    const bool hasForecast = m_mind.hasForecastToShow();
    const bool hasMatrix = std::holds_alternative<Reactions>(m_mind.explanation().evidence);
    m_title->setText(MindText(m_mind).title());
    m_matrixTitle->setText(m_mind.onlooker() ? tr("What comes after facing…")
                                             : tr("What you play after my…"));
    m_more->setText(m_more->isChecked() ? tr("‹ Show me less") : tr("Show me more ›"));
    refreshChooser();

    m_noRounds->setVisible(!hasForecast);
    m_bars->setVisible(hasForecast);
    if (m_argument)
        m_argument->setVisible(hasForecast && !hasMatrix);
    m_matrixHeading->setVisible(hasForecast && hasMatrix);
    m_matrix->setVisible(hasForecast && hasMatrix);
    m_more->setVisible(hasForecast && m_argument);
    if (m_more->isChecked() && !m_details)
        m_column->insertWidget(m_column->count() - 1, m_details = new MindDetails(m_mind, this),
                               50);
    if (m_details)
        m_details->setVisible(hasForecast && m_more->isChecked());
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

} // namespace jokenpo
