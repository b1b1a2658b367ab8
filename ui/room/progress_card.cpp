#include "ui/room/progress_card.h"

#include "model/play/bet_text.h"
#include "text/words.h"
#include "ui/art/portrait.h"
#include "ui/room/guess_bar.h"
#include "ui/room/player_tiles.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ProgressCard::ProgressCard(Room &room, QWidget *parent)
    : QFrame(parent)
    , m_room(room)
    , m_face(new Portrait(5.5))
    , m_headline(makeParagraph(u"roomHeadline"_s))
    , m_detail(makeParagraph(u"roomDetail"_s))
    , m_bar(new GuessBar)
    , m_tiles(new PlayerTiles)
    , m_count(makeParagraph(u"roomCount"_s, "heading"))
    , m_lock(makeButton(u"lockRoom"_s))
    , m_next(makeButton(u"nextStep"_s, "primary"))
{
    setTextScale(m_headline, 2.1, QFont::Bold);
    setTextScale(m_detail, 1.3);
    m_tiles->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    applyOnZoom(this, [this] { m_tiles->setMinimumHeight(heightOfLines(4)); });
    setFocusProxy(m_lock);

    QVBoxLayout *words = makeColumn(0, {m_headline, m_detail});
    QHBoxLayout *top = makeRow(gutter, {m_face, {words, 1}});
    m_headline->setAlignment(Qt::AlignBottom | Qt::AlignLeft);
    m_detail->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    QHBoxLayout *bottom = makeWrappingRow(8, {{m_count, 1}, m_lock, m_next});
    makeScrollingCard(this, makeColumn(8, {top, m_bar, {m_tiles, 1}, bottom}));

    connect(m_lock, &QPushButton::clicked, this, [this] {
        m_room.setLocked(!m_room.state().isLocked);
        refresh();
    });
    connect(m_next, &QPushButton::clicked, this, [this] {
        m_room.setStep(m_room.state().step == Room::Step::Bet ? Room::Step::Habits
                                                              : Room::Step::Show);
    });
    connect(m_tiles, &PlayerTiles::removalRequested, this,
            [this](const QByteArray &key, const QString &name) {
                Dialogs::confirm(
                    this,
                    tr("Remove %1 from the room? Their throws and their bot go too.").arg(name),
                    tr("Remove"), [this, key] { m_room.remove(key); });
            });
}

void ProgressCard::refresh()
{
    m_tiles->display(m_room.state());
    m_lock->setText(m_room.state().isLocked ? tr("Unlock the room") : tr("Lock the room"));
    if (m_room.state().step == Room::Step::Build)
        showBuilding();
    else
        showBet();
}

void ProgressCard::showBet()
{
    const StoredRoom &room = m_room.state();
    const int throws = room.throwCount();
    int guessed = 0;
    int finished = 0;
    int winners = 0;
    for (const RoomPlayer &player : room.players) {
        const BetScore score = BetScore::of(player.bet, Seat::One);
        guessed += score.guessed;
        finished += player.bet.isOver() ? 1 : 0;
        winners += score.winner == Seat::One ? 1 : 0;
    }

    const double chance = chanceLevel(room.variant);
    Mood mood = Mood::Happy;
    if (throws == 0) {
        m_headline->setText(BetText::offer(room.variant));
        m_detail->setText(
            tr("All of you at once. Luck would give me %1.").arg(Words::percent(chance)));
    } else {
        m_headline->setText(tr("I have guessed %1").arg(Words::percent(1.0 * guessed / throws)));
        m_detail->setText(tr("of %Ln throw(s). Luck would give %1.", nullptr, throws)
                              .arg(Words::percent(chance)));
        m_bar->display(guessed, throws, chance);
        mood = m_bar->isBeyondLuck() ? Mood::Thrilled : Mood::Thinking;
    }
    m_face->display(Face::of(PlayerRef::builtIn(mindReaderId)), mood);
    m_bar->setVisible(throws > 0);

    const auto players = static_cast<int>(room.players.size());
    QString count =
        players == 0 ? tr("Waiting for players…") : tr("%Ln player(s)", nullptr, players);
    if (finished > 0)
        count += u" · "_s + tr("%Ln finished", nullptr, finished);
    if (winners > 0)
        count += u" · "_s + tr("%Ln beat me", nullptr, winners);
    m_count->setText(count);
    m_next->setText(tr("Show our habits"));
    m_next->setEnabled(throws > 0);
}

void ProgressCard::showBuilding()
{
    const QList<RoomPlayer> &players = m_room.state().players;
    const auto bots = static_cast<int>(std::ranges::count_if(
        players, [](const RoomPlayer &player) { return player.bot.has_value(); }));
    m_face->display(Face::of(PlayerRef::tableBot({})), Mood::Happy);
    m_headline->setText(tr("Build a bot on your phone"));
    m_detail->setText(tr("It will play every other bot in the room. What will they throw?"));
    m_bar->hide();
    m_count->setText(tr("Bots: %L1 of %L2").arg(bots).arg(players.size()));
    m_next->setText(tr("Start the tournament"));
    m_next->setEnabled(bots > 0);
}

} // namespace jokenpo
