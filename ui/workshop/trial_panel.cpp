#include "ui/workshop/trial_panel.h"

#include "model/workshop/trial_bench.h"
#include "text/words.h"
#include "ui/tells/luck_chart.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/task_bar.h"
#include "ui/widgets/translated.h"
#include "ui/workshop/opponent_tile.h"
#include "ui/workshop/tally_bar.h"

#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace jokenpo {

TrialPanel::TrialPanel(TrialBench &bench, QWidget *parent)
    : QFrame(parent)
    , m_bench(bench)
    , m_beaten(new ElidedLabel(u"botsBeaten"_s, "muted"))
    , m_about(new ElidedLabel({}, "muted"))
    , m_tally(new TallyBar(m_shown))
    , m_meaning(makeParagraph(u"trialMeaning"_s))
    , m_chart(new LuckChart(m_shown.log))
{
    QPushButton *chooseFile = makeButton(u"chooseOpponentFile"_s, "link");
    QPushButton *roll = makeButton(u"rollTrialAgain"_s, "small");
    QPushButton *watch = makeButton(u"watchTrial"_s, "small");
    QLabel *caption = makeParagraph(u"trialChartTitle"_s, "muted");
    m_tally->setObjectName(u"trialTally"_s);
    m_meaning->setAlignment(Qt::AlignTop);
    m_chart->setObjectName(u"trialChart"_s);

    // Nothing moves when a result is missing, or its sentence takes a second line.
    keepRoomWhenHidden(m_tally);
    keepRoomWhenHidden(m_chart);
    applyOnZoom(this, [this] {
        m_meaning->setMinimumHeight(heightOfLines(2.1));
        m_chart->setMaximumHeight(QWIDGETSIZE_MAX);
    });

    QHBoxLayout *heading =
        makeRow(gutter, {makeTitle([] { return tr("Try it"); }), {m_beaten, 1}, chooseFile});
    QHBoxLayout *chartHeading = makeRow(8, {{caption, 1}, roll, watch});

    makeScrollingCard(this, makeColumn(6, {heading,
                                           {makeTiles(), 1},
                                           m_about,
                                           Spacing{4},
                                           m_tally,
                                           m_meaning,
                                           chartHeading,
                                           {m_chart, 1},
                                           new TaskBar(bench.task(), u"trialTask"_s)}));

    connect(chooseFile, &QPushButton::clicked, this, &TrialPanel::botFileRequested);
    connect(roll, &QPushButton::clicked, &bench, &TrialBench::rollAgain);
    connect(&bench, &TrialBench::opponentChanged, this, &TrialPanel::refreshTiles);
    connect(&bench, &TrialBench::builtInTrialsChanged, this, &TrialPanel::refreshTiles);
    connect(watch, &QPushButton::clicked, this, &TrialPanel::watchRequested);
    watch->setEnabled(static_cast<bool>(bench.trial()));
    connect(&bench, &TrialBench::trialChanged, this, [this, watch] {
        watch->setEnabled(static_cast<bool>(m_bench.trial()));
        refreshTrial();
        announce(this, m_meaning->text());
    });
    keepTranslated(this, [=, this] {
        chooseFile->setText(tr("Bot from a file…"));
        watch->setText(tr("Watch it"));
        roll->setText(tr("Roll again"));
        roll->setToolTip(tr("Plays the same table with other dice."));
        caption->setText(tr("Its lead: wins minus losses"));
        m_chart->setAccessibleName(caption->text());
        refreshTrial();
    });
}

QLayout *TrialPanel::makeTiles()
{
    constexpr int tilesPerRow = 3;
    auto *grid = new QGridLayout;
    applyOnZoom(grid, [grid] { grid->setSpacing(heightOfLines(0.25)); });
    for (int index = 0; index <= std::ssize(builtInBots()); ++index) {
        auto *tile = new OpponentTile;
        tile->setObjectName(index < std::ssize(builtInBots())
                                ? "opponent-"_L1 + QString::fromUtf8(builtInBots()[index].id)
                                : u"loadedOpponent"_s);
        m_tiles << tile;
        m_choice.addButton(tile);
        grid->addWidget(tile, index / tilesPerRow, index % tilesPerRow);
        connect(tile, &OpponentTile::clicked, this,
                [this, tile] { m_bench.setOpponent(tile->bot()); });
    }
    return grid;
}

void TrialPanel::refreshTiles()
{
    const std::vector<Trial> &trials = m_bench.builtInTrials();
    for (int index = 0; const BotInfo &bot : builtInBots()) {
        m_tiles[index]->display(PlayerRef::builtIn(bot.id),
                                trials.empty() ? nullptr : &trials[index]);
        ++index;
    }
    const std::optional<PlayerRef> &loaded = m_bench.loadedBot();
    if (loaded)
        m_tiles.back()->display(*loaded, m_shown.opponent == *loaded ? &m_shown : nullptr);
    m_tiles.back()->setVisible(loaded.has_value());

    const PlayerRef &opponent = m_bench.opponent();
    for (OpponentTile *tile : std::as_const(m_tiles)) {
        if (tile->bot() == opponent)
            tile->setChecked(true);
    }
    const BotInfo *info = opponent.botInfo();
    m_about->setText(info ? opponent.displayName() + ": "_L1 + Words::translated(info->description)
                          : opponent.displayName());
    m_about->setToolTip(plainToolTip(m_about->text()));
    m_beaten->setText(tr("Beats %L1 of %L2")
                          .arg(std::ranges::count(trials, Trial::Finding::Ahead, &Trial::finding))
                          .arg(builtInBots().size()));
}

void TrialPanel::refreshTrial()
{
    const Result<Trial> &trial = m_bench.trial();
    m_shown = trial ? *trial : Trial();
    m_meaning->setText(trial ? trial->meaning() : trial.error().message);
    m_tally->refresh();
    m_tally->setVisible(static_cast<bool>(trial));
    m_chart->setVisible(static_cast<bool>(trial));
    m_chart->setAccessibleDescription(m_meaning->text());
    m_chart->update();
    refreshTiles();
}

} // namespace jokenpo
