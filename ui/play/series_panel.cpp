#include "ui/play/series_panel.h"

#include "model/play/series.h"
#include "text/words.h"
#include "ui/rules/beats_diagram.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

SeriesPanel::SeriesPanel(const Series &series, const Presenter &presenter, QWidget *parent)
    : QFrame(parent)
    , m_series(series)
    , m_presenter(presenter)
    , m_results(new QWidget)
    , m_tally(makeLabel(u"seriesTally"_s))
    , m_names{new ElidedLabel({}, "seat1"), new ElidedLabel({}, "seat2")}
    , m_scores(makeParagraph(u"seriesScores"_s, "muted"))
    , m_diagram(new BeatsDiagram)
    , m_reading(makeButton(u"whoIsEasier"_s))
{
    setObjectName(u"seriesPanel"_s);
    m_scores->setAlignment(Qt::AlignCenter);
    m_names[Seat::One]->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setTextScale(m_tally, 2.6, QFont::Bold);

    QHBoxLayout *tally = makeRow(14);
    for (QLabel *name : m_names.values) {
        setTextScale(name, 1.15, QFont::Bold);
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        tally->addWidget(name, 1);
    }
    tally->insertWidget(1, m_tally);

    m_results->setLayout(
        makeColumn(8, {makeTitle([] { return tr("Matches won"); }), tally, m_scores, Spacing{8}}));
    makeScrollingCard(this, makeColumn(8, {m_results,
                                           makeTitle([] { return tr("Who beats whom"); }),
                                           {m_diagram, 1},
                                           m_reading}));

    connect(m_reading, &QPushButton::clicked, this, &SeriesPanel::readingRequested);
    connect(&series, &Series::changed, this, &SeriesPanel::refresh);
    connect(&presenter, &Presenter::roundsShown, this, &SeriesPanel::refresh);
    keepTranslated(this, [this] {
        m_reading->setText(tr("Who is easier to read?"));
        refresh();
    });
}

void SeriesPanel::refresh()
{
    const MatchConfig &config = m_presenter.config();
    for (const Seat seat : bothSeats)
        m_names[seat]->setText(config.players.nameOf(seat));
    m_tally->setText(Words::score(m_series.wins(Seat::One), m_series.wins(Seat::Two)));
    m_results->setVisible(!m_series.scores().empty());
    m_scores->setText(pastScores());

    const Match &match = m_presenter.shown();
    m_diagram->display(config.rules.variant,
                       match.roundCount() > 0 ? match.rounds().back().moves : PerSeat<Move>{});
    m_reading->setVisible(match.roundCount() > 0);
}

QString SeriesPanel::pastScores() const
{
    constexpr std::size_t maxListed = 6;
    const std::span<const Series::Score> all = m_series.scores();
    QStringList scores;
    for (const Series::Score &score : all.last(std::min(all.size(), maxListed)))
        scores << Words::score(score.points[Seat::One], score.points[Seat::Two]);
    return tr("Latest scores: %1").arg(scores.join(u" · "_s));
}

} // namespace jokenpo
