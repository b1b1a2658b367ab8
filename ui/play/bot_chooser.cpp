#include "ui/play/bot_chooser.h"

#include "model/play/bet_text.h"
#include "model/settings/match_setup.h"
#include "text/words.h"
#include "ui/play/bot_tile.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QGridLayout>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

bool isForPractice(const BotInfo &bot)
{
    return bot.level == 0 && bot.id != championId;
}

} // namespace

BotChooser::BotChooser(MatchSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_seats(new SegmentedControl(u"botSeat"_s, 2))
    , m_bet(new BotTile(u"theBet"_s, {Face::Head::Card}, BotTile::Size::Large))
    , m_ownBot(new BotTile(u"ownBot"_s, {Face::Head::Mystery, 0x9aa3c7}, BotTile::Size::Small))
    , m_unfold(makeButton(u"moreBots"_s, "link"))
    , m_folded(new QWidget)
{
    m_unfold->setCheckable(true);

    QHBoxLayout *strongBots = makeRow(8, {m_bet});
    auto *otherBots = new QGridLayout(m_folded);
    otherBots->setContentsMargins({});
    const auto addOther = [otherBots](QWidget *tile) {
        constexpr int columns = 3;
        otherBots->addWidget(tile, otherBots->count() / columns, otherBots->count() % columns);
    };
    for (const BotInfo &bot : builtInBots()) {
        if (isForPractice(bot))
            addOther(makeTile(bot));
        else
            strongBots->addWidget(makeTile(bot));
    }
    addOther(m_ownBot);

    setLayout(makeColumn(6, {m_seats, strongBots, {m_unfold, 0, Qt::AlignLeft}, m_folded}));

    const BotInfo *current = setup.config().players[seat()].botInfo();
    m_unfold->setChecked(!current || isForPractice(*current));
    connect(m_bet, &BotTile::clicked, this, [this] {
        m_setup.setBet(true);
        emit opponentChosen();
    });
    connect(m_ownBot, &BotTile::clicked, this, [this] { emit fileRequested(seat()); });
    connect(m_unfold, &QPushButton::toggled, this, &BotChooser::refresh);
    connect(m_seats, &SegmentedControl::chosen, this, &BotChooser::refresh);
    connect(&setup, &MatchSetup::changed, this, &BotChooser::refresh);
    keepTranslated(this, [this] {
        m_seats->setAccessibleName(tr("The bot to change"));
        refresh();
    });
}

void BotChooser::focusChosen()
{
    const QList<BotTile *> tiles = findChildren<BotTile *>();
    const auto chosen = std::ranges::find_if(
        tiles, [](const BotTile *tile) { return tile->isChecked() && tile->isVisible(); });
    if (chosen != tiles.end())
        (*chosen)->setFocus(Qt::TabFocusReason);
    else
        m_unfold->setFocus(Qt::TabFocusReason);
}

Seat BotChooser::seat() const
{
    const std::optional<Seat> person = m_setup.config().players.soloSeat();
    return person ? opponentOf(*person) : static_cast<Seat>(m_seats->current());
}

BotTile *BotChooser::makeTile(const BotInfo &bot)
{
    const PlayerRef player = PlayerRef::builtIn(bot.id);
    auto *tile = new BotTile("bot-"_L1 + QString::fromUtf8(bot.id), Face::of(player),
                             isForPractice(bot) ? BotTile::Size::Small : BotTile::Size::Large);
    m_tiles.emplace_back(&bot, tile);
    connect(tile, &BotTile::clicked, this, [this, player] {
        m_setup.setPlayer(seat(), player);
        if (m_setup.config().players.mode() == PlayMode::Solo)
            emit opponentChosen();
    });
    keepTranslated(tile, [tile, &bot] {
        const QString other = bot.id == championId ? tr("For programs") : tr("Practice");
        tile->setTexts(Words::translated(bot.name),
                       bot.level > 0 ? tr("Level %1").arg(bot.level) : other,
                       Words::translated(bot.description));
    });
    return tile;
}

void BotChooser::refresh()
{
    const MatchConfig config = m_setup.config();
    const Players &players = config.players;
    const PlayerRef &chosen = players[seat()];
    m_seats->setVisible(players.mode() == PlayMode::Watch);
    m_seats->setLabels({players.nameOf(Seat::One), players.nameOf(Seat::Two)});

    m_bet->setVisible(players.mode() == PlayMode::Solo);
    m_bet->setChecked(config.isBet());
    m_bet->setTexts(BetText::name(), tr("One minute"), BetText::offer(config.rules.variant));
    for (const auto &[bot, tile] : m_tiles)
        tile->setChecked(!config.isBet() && chosen.botInfo() == bot);
    m_ownBot->setChecked(!chosen.botInfo() && !chosen.isPerson());
    m_ownBot->setTexts(m_ownBot->isChecked() ? chosen.displayName() : tr("Your own bot…"), {},
                       tr("A .py, .js, .c, .cpp, .java, .jar or .jokenpo file, or a program."));

    m_unfold->setText(m_unfold->isChecked() ? tr("‹ Fewer bots")
                                            : tr("Practice bots, and your own ›"));
    m_folded->setVisible(m_unfold->isChecked());
}

} // namespace jokenpo
