#include "room/phone_api.h"

#include "core/bet.h"
#include "room/phone_table.h"
#include "text/enum_id.h"

#include <QCryptographicHash>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

HttpResponse jsonResponse(int status, const QJsonObject &json)
{
    return {status, "application/json", QJsonDocument(json).toJson(QJsonDocument::Compact)};
}

} // namespace

PhoneApi::PhoneApi(Room &room)
    : m_room(room)
{
    m_clock.start();
}

HttpResponse PhoneApi::refusal(const char *reason, Language language)
{
    const ScopedLanguage scope(language);
    return jsonResponse(403, {{u"refusal"_s, tr(reason)}});
}

HttpResponse PhoneApi::perform(const QByteArray &action, const QByteArray &token,
                               const QByteArray &body, Language language)
{
    if (token.isEmpty())
        return refusal(QT_TR_NOOP("To play, allow cookies for this page and reload it."), language);
    const QJsonDocument request = QJsonDocument::fromJson(body);
    if (!QByteArrayList{"join", "state", "throw", "bot"}.contains(action))
        return {404};
    if (!request.isObject())
        return {400};
    const QByteArray key =
        QCryptographicHash::hash(token, QCryptographicHash::Sha256).first(16).toHex();
    if (action == "join" && !m_room.find(key)) {
        if (const char *reason = whyRefused(key))
            return refusal(reason, language);
        m_room.join(key, language);
    }
    const RoomPlayer *player = m_room.find(key);
    if (!player)
        return {401};
    if (!allows(key))
        return {429};

    int status = 200;
    if (action == "throw")
        status = playThrow(*player, request.object());
    else if (action == "bot")
        status = enterBot(*player, request.object());
    // A change may have moved the player.
    return status == 400 ? HttpResponse{400}
                         : jsonResponse(status, stateOf(*m_room.find(key), language));
}

const char *PhoneApi::whyRefused(const QByteArray &key)
{
    const StoredRoom &room = m_room.state();
    if (room.removedKeys.contains(key))
        return QT_TR_NOOP("The host has removed you from this room.");
    if (room.isLocked)
        return QT_TR_NOOP("The room is locked. Ask the host to unlock it, and you will get in.");
    if (room.players.size() >= Room::maxPlayers && !freeSilentSeat())
        return QT_TR_NOOP("The room is full.");
    return nullptr;
}

bool PhoneApi::freeSilentSeat()
{
    const QList<RoomPlayer> &players = m_room.state().players;
    const auto silent = std::ranges::find_if(players, [this](const RoomPlayer &player) {
        const std::chrono::milliseconds silence(m_clock.elapsed()
                                                - m_allowances.value(player.key).lastRequest);
        return !player.bot && player.bet.roundCount() == 0 && silence > silenceToLoseSeat;
    });
    if (silent == players.end())
        return false;
    const QByteArray key = silent->key;
    m_allowances.remove(key);
    m_room.unseat(key);
    return true;
}

bool PhoneApi::allows(const QByteArray &key)
{
    Allowance &allowance = m_allowances[key];
    const qint64 now = m_clock.elapsed();
    const double seconds =
        static_cast<double>(now - std::exchange(allowance.lastRequest, now)) / 1000;
    allowance.requests =
        std::min<double>(maxBurst, allowance.requests + seconds * requestsPerSecond);
    if (allowance.requests < 1)
        return false;
    --allowance.requests;
    return true;
}

/// A throw names its bet and its round, so that one that is sent again counts once.
int PhoneApi::playThrow(const RoomPlayer &player, const QJsonObject &request)
{
    const std::optional<Move> move = fromId(request[u"move"].toString(), allMoves, moveId);
    const int round = request[u"round"].toInt();
    if (!move || round < 1 || round > betRounds)
        return 400;
    if (request[u"id"].toString() != m_room.state().id)
        return 409;
    if (!isLegal(m_room.state().variant, *move))
        return 400;
    const int played = player.bet.roundCount();
    if (round <= played)
        return player.bet.rounds()[round - 1].moves[Seat::One] == *move ? 200 : 409;
    if (round > played + 1)
        return 409;
    m_room.play(QByteArray(player.key), *move);
    return 200;
}

int PhoneApi::enterBot(const RoomPlayer &player, const QJsonObject &request)
{
    if (m_room.state().step != Room::Step::Build)
        return 409;
    const std::optional<BotTable> table = tableFromJson(m_room.state().variant, request);
    if (!table)
        return 400;
    m_room.setBot(QByteArray(player.key), *table);
    return 200;
}

QJsonObject PhoneApi::stateOf(const RoomPlayer &player, Language language)
{
    const ScopedLanguage scope(language);
    const StoredRoom &room = m_room.state();
    QJsonObject state{{u"id"_s, room.id}, {u"name"_s, player.name}};
    if (room.step < Room::Step::Build)
        state.insert(u"bet", m_room.betOf(player.key).toJson());
    else if (room.step == Room::Step::Build)
        state.insert(u"builder", builderToJson(room.variant, player.bot));
    else
        state.insert(u"news", placeOf(player));
    return state;
}

QJsonObject PhoneApi::placeOf(const RoomPlayer &player) const
{
    const auto news = [](const QString &headline, const QString &detail, const QString &mood,
                         int place = 0) {
        return QJsonObject{{u"headline"_s, headline},
                           {u"detail"_s, detail},
                           {u"mood"_s, mood},
                           {u"place"_s, place}};
    };
    const std::optional<int> place = m_room.placeOf(player);
    if (!player.bot)
        return news(tr("The tournament has begun"), tr("You have no bot in this one."),
                    u"thinking"_s);
    if (!place)
        return news(tr("Your bot is playing!"), tr("Watch it on the big screen."), u"happy"_s);
    const QStringList podium{tr("Your bot won!"), tr("Your bot came second!"),
                             tr("Your bot came third!")};
    return news(podium.value(*place - 1, tr("Well played!")),
                tr("Place %L1 of %L2").arg(*place).arg(m_room.tournament().plan().size()),
                *place <= podium.size() ? u"thrilled"_s : u"happy"_s, *place);
}

} // namespace jokenpo
