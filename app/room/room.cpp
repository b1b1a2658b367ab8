#include "room/room.h"

#include "core/bet.h"
#include "room/player_names.h"

#include <QRandomGenerator>

namespace jokenpo {

namespace {

/// One of 887 million, without the letters and digits that look alike.
QByteArray randomCode()
{
    constexpr QByteArrayView letters = "abcdefghjkmnpqrstuvwxyz23456789";
    QByteArray code(6, ' ');
    for (char &letter : code)
        letter = letters[QRandomGenerator::system()->bounded(letters.size())];
    return code;
}

Match emptyBet(Variant variant)
{
    return Match({variant, Length::Rounds, betRounds});
}

} // namespace

Room::Room(HistoryWriter &writer, QObject *parent)
    : QObject(parent)
    , m_writer(writer)
{
    connect(&m_tournament, &TournamentModel::stateChanged, this, [this] {
        if (m_tournament.state() != TournamentModel::State::Complete)
            return;
        for (const Standing &standing : m_tournament.standings().ranked()) {
            if (const PlayerRef &bot = m_tournament.plan().entrants[standing.entrant];
                bot.isTableBot())
                m_places.insert(bot.name(), standing.rank);
        }
    });
}

Room::~Room()
{
    m_saver.blockSignals(true);
    m_saver.finish();
}

void Room::open(Variant variant)
{
    if (!reopen()) {
        m_state = {.code = randomCode(), .variant = variant};
        takeNewId();
    }
    if (m_state.players.isEmpty()) {
        m_state.variant = variant;
        m_state.step = Step::Bet;
    }
    if (m_state.step >= Step::Show)
        playTournament();
    emit changed();
}

void Room::close()
{
    m_state.isOpen = false;
    m_saver.schedule();
    leave();
}

void Room::leave()
{
    m_saver.finish();
    m_tournament.stop();
    m_state = {};
    m_bets.clear();
    m_lock.reset();
    emit changed();
}

void Room::setPort(quint16 port)
{
    m_state.port = port;
    noteChange();
}

void Room::setLocked(bool isLocked)
{
    m_state.isLocked = isLocked;
    noteChange();
}

void Room::setStep(Step step)
{
    if (step == m_state.step || (step == Step::Show && m_tournament.isUnderWay()))
        return;
    if (step == Step::Show)
        playTournament();
    m_state.step = step;
    noteChange();
}

void Room::remove(const QByteArray &key)
{
    m_state.removedKeys << key;
    unseat(key);
}

void Room::startAgain(Variant variant)
{
    StoredRoom next = m_state;
    next.variant = variant;
    next.step = Step::Bet;
    next.removedKeys.clear();
    for (RoomPlayer &player : next.players) {
        player.bet = emptyBet(variant);
        if (variant != m_state.variant)
            player.bot.reset();
    }
    m_state.isOpen = false;
    m_saver.schedule();
    m_saver.finish();
    m_state = next;
    m_bets.clear();
    takeNewId();
    noteChange();
}

const RoomPlayer *Room::find(const QByteArray &key) const
{
    const auto found = std::ranges::find(m_state.players, key, &RoomPlayer::key);
    return found == m_state.players.end() ? nullptr : &*found;
}

void Room::join(const QByteArray &key, Language language)
{
    const QList<RoomPlayer> &players = m_state.players;
    int number = players.isEmpty() ? QRandomGenerator::global()->bounded(PlayerNames::count)
                                   : players.back().number;
    while (std::ranges::count(players, number, &RoomPlayer::number) > 0)
        number = (number + 1) % PlayerNames::count;
    m_state.players << RoomPlayer{key, number, PlayerNames::of(number, language),
                                  emptyBet(m_state.variant)};
    noteChange();
}

void Room::unseat(const QByteArray &key)
{
    m_bets.erase(key);
    m_state.players.removeIf([key](const RoomPlayer &player) { return player.key == key; });
    noteChange();
}

void Room::play(const QByteArray &key, Move move)
{
    PhoneBet &bet = liveBetOf(key);
    bet.play(move);
    playerOf(key).bet = bet.match();
    noteChange();
}

void Room::setBot(const QByteArray &key, const BotTable &table)
{
    playerOf(key).bot = table;
    noteChange();
}

std::optional<int> Room::placeOf(const RoomPlayer &player) const
{
    if (m_state.step != Step::Places || !m_places.contains(player.name))
        return std::nullopt;
    return m_places[player.name];
}

/// A history that cannot be read has no room to reopen. Saving the new one then reports why.
bool Room::reopen()
{
    const QDateTime earliest =
        QDateTime::currentDateTime().addSecs(-std::chrono::seconds(reopeningTime).count());
    const Result<> read = attempt([&] {
        m_writer.storeForTask().readRooms([&](RoomQueries rooms) {
            for (const RoomSummary &summary : rooms.summaries()) {
                if (isOpen() || !summary.isOpen || summary.started < earliest)
                    continue;
                auto lock = std::make_unique<MatchLock>(m_writer.store().path(), summary.id);
                if (lock->tryLock()) {
                    m_state = rooms.load(summary.id);
                    m_lock = std::move(lock);
                }
            }
        });
    });
    return read && isOpen();
}

void Room::takeNewId()
{
    m_state.id = MatchInfo::newId();
    m_state.started = QDateTime::currentDateTimeUtc();
    m_lock = std::make_unique<MatchLock>(m_writer.store().path(), m_state.id);
    m_lock->tryLock();
}

/// The seed is the room's, so a room that is reopened gets the same places.
void Room::playTournament()
{
    Plan plan{.rules = {m_state.variant, Length::Rounds, 100},
              .seed = static_cast<Seed>(m_state.started.toMSecsSinceEpoch())};
    for (const RoomPlayer &player : std::as_const(m_state.players)) {
        if (player.bot)
            plan.entrants << PlayerRef::tableBot(*player.bot).withName(player.name);
    }
    // Dice show what a place is worth, and give a lone bot an opponent.
    if (plan.size() < maxEntrants)
        plan.entrants << PlayerRef::builtIn("random");
    m_places.clear();
    m_tournament.start(plan);
}

PhoneBet &Room::liveBetOf(const QByteArray &key)
{
    return m_bets.try_emplace(key, find(key)->bet).first->second;
}

RoomPlayer &Room::playerOf(const QByteArray &key)
{
    return *std::ranges::find(m_state.players, key, &RoomPlayer::key);
}

void Room::noteChange()
{
    m_saver.schedule();
    emit changed();
}

} // namespace jokenpo
