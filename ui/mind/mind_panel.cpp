#include "ui/mind/mind_panel.h"

#include "model/mind/mind_text.h"
#include "model/play/match_text.h"
#include "ui/mind/forecast_bars.h"
#include "ui/mind/forecast_chart.h"
#include "ui/mind/reaction_heat_map.h"
#include "ui/mind/reason_list.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

MindPanel::MindPanel(ForecastModel &mind, QWidget *parent)
    : QFrame(parent)
    , m_mind(mind)
    , m_title(new ElidedLabel("heading"))
    , m_chooserLabel(makeLabel("muted"))
    , m_chooser(new SegmentedControl(2))
    , m_warmUpNotice(new QFrame)
    , m_warmUpText(makeParagraph())
    , m_warmUpButton(makeButton(u"shortenWarmUp"_s, "small"))
    , m_reason(makeParagraph("well"))
    , m_detailTitle(new ElidedLabel("heading"))
    , m_detailLegend(makeLabel("muted"))
    , m_heatMap(new ReactionHeatMap(mind))
    , m_reasonList(new ReasonList(mind))
    , m_chartTitle(new ElidedLabel("heading"))
    , m_hitRate(new ElidedLabel("muted"))
{
    setObjectName(u"mindPanel"_s);
    m_title->setObjectName(u"mindTitle"_s);
    m_chooser->setObjectName(u"mindChooser"_s);
    m_reason->setObjectName(u"reason"_s);
    m_hitRate->setObjectName(u"hitRate"_s);
    arrange();

    connect(&mind, &ForecastModel::changed, this, &MindPanel::refresh);
    connect(m_chooser, &SegmentedControl::chosen, this, &MindPanel::onChosen);
    connect(m_warmUpButton, &QPushButton::clicked, this, [this] {
        if (const std::optional<int> rounds = m_mind.shorterWarmUp())
            emit warmUpChosen(*rounds);
    });
    keepTranslated(this, [this] {
        m_chartTitle->setText(tr("Forecast, round by round"));
        refresh();
    });
}

int MindPanel::widthOn(const QWidget &page)
{
    const QFontMetrics metrics = page.fontMetrics();
    const int narrowest = std::max(22 * metrics.height(), 47 * metrics.horizontalAdvance(u'0'));
    return std::clamp(page.width() * 34 / 100, narrowest, 2 * narrowest);
}

void MindPanel::resizeEvent(QResizeEvent * /*event*/)
{
    m_reasonList->setRows(height() >= heightOfLines(36) ? ForecastModel::maxReasons
                                                        : ForecastModel::maxReasons - 1);
}

void MindPanel::arrange()
{
    setTextScale(m_title, 1.15, QFont::Bold);
    setTextScale(m_detailLegend, 0.85);
    // Room for the usual sentence, so that the charts below do not jump from round to round.
    applyOnZoom(this, [this] { m_reason->setMinimumHeight(heightOfLines(3.6)); });

    QHBoxLayout *chooser = makeRow(8);
    chooser->addWidget(m_chooserLabel);
    chooser->addWidget(m_chooser, 1);

    setStyleRole(m_warmUpNotice, "notice");
    setTextScale(m_warmUpText, 0.9);
    auto *notice = new QHBoxLayout(m_warmUpNotice);
    notice->setContentsMargins(8, 2, 6, 2);
    notice->addWidget(m_warmUpText, 1);
    notice->addWidget(m_warmUpButton);

    QHBoxLayout *detail = makeRow(8);
    detail->addWidget(m_detailTitle, 1);
    detail->addWidget(m_detailLegend);

    QVBoxLayout *column = makeColumn(3);
    const auto addGap = [column] { column->addStretch(1); };
    column->addWidget(m_title);
    addGap();
    column->addLayout(chooser);
    column->addWidget(m_warmUpNotice);
    addGap();
    column->addWidget(new ForecastBars(m_mind), 12);
    column->addWidget(m_reason);
    addGap();
    column->addLayout(detail);
    column->addWidget(m_heatMap, 14);
    column->addWidget(m_reasonList);
    addGap();
    column->addWidget(m_chartTitle);
    column->addWidget(new ForecastChart(m_mind), 18);
    column->addWidget(m_hitRate);

    makeScrollingCard(this, column);
}

void MindPanel::onChosen(int index)
{
    if (m_mind.config().players.mode() == PlayMode::Solo) {
        emit timingChosen(static_cast<MindTiming>(index));
        return;
    }
    // Between people the choice is whose moves to forecast; between bots, whose mind to show.
    const auto seat = static_cast<Seat>(index);
    m_mind.setSubject(m_mind.config().players.mode() == PlayMode::TwoPeople ? seat
                                                                            : opponentOf(seat));
}

void MindPanel::refresh()
{
    const MindText text(m_mind);
    m_title->setText(text.title());
    m_reason->setText(text.reason());
    m_detailTitle->setText(text.detailTitle());
    m_detailLegend->setText(text.detailLegend());
    m_hitRate->setText(text.hitRate());
    const Evidence &evidence = m_mind.explanation().evidence;
    m_heatMap->setVisible(std::holds_alternative<Reactions>(evidence));
    m_reasonList->setVisible(std::holds_alternative<Reasons>(evidence));
    for (QLabel *label : {m_detailTitle, m_detailLegend})
        label->setVisible(!text.detailTitle().isEmpty());
    refreshChooser();
    refreshWarmUpNotice();
}

void MindPanel::refreshChooser()
{
    const MatchConfig &config = m_mind.config();
    for (QWidget *part : std::initializer_list<QWidget *>{m_chooserLabel, m_chooser})
        part->setVisible(config.players.mode() != PlayMode::Solo || !m_mind.isReplaying());
    if (config.players.mode() == PlayMode::Solo) {
        m_chooserLabel->setText(tr("Show"));
        m_chooser->setLabels({tr("after I throw"), tr("before I throw")});
        m_chooser->setToolTip(tr("Looking before you throw marks the match as assisted."));
        m_chooser->setCurrent(m_mind.isPeeking() ? 1 : 0);
        return;
    }
    const bool ofPeople = config.players.mode() == PlayMode::TwoPeople;
    m_chooserLabel->setText(ofPeople ? tr("Moves of") : tr("Mind of"));
    m_chooser->setLabels({config.players.nameOf(Seat::One), config.players.nameOf(Seat::Two)});
    m_chooser->setToolTip({});
    m_chooser->setCurrent(
        static_cast<int>(ofPeople ? m_mind.subject() : opponentOf(m_mind.subject())));
}

void MindPanel::refreshWarmUpNotice()
{
    const std::optional<int> shorter = m_mind.shorterWarmUp();
    m_warmUpNotice->setVisible(shorter.has_value());
    if (!shorter)
        return;
    m_warmUpText->setText(tr("This match is too short for a warm-up of %Ln round(s).", nullptr,
                             m_mind.explanation().warmUp));
    m_warmUpButton->setText(*shorter == 0 ? tr("Skip it") : tr("Cut to %L1").arg(*shorter));
}

} // namespace jokenpo
