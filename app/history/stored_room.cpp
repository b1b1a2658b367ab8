#include "history/stored_room.h"

#include "core/bet.h"
#include "core/move_letters.h"
#include "text/enum_id.h"
#include "text/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo {

int StoredRoom::throwCount() const
{
    int count = 0;
    for (const RoomPlayer &player : players)
        count += player.bet.roundCount();
    return count;
}

bool StoredRoom::isEmpty() const
{
    return std::ranges::none_of(players, [](const RoomPlayer &player) {
        return player.bot || player.bet.roundCount() > 0;
    });
}

QByteArray StoredRoom::content() const
{
    QJsonArray list;
    for (const RoomPlayer &player : players) {
        list << QJsonObject{
            {u"key"_s, QString::fromLatin1(player.key)},
            {u"number"_s, player.number},
            {u"name"_s, player.name},
            {u"moves"_s, QString::fromStdString(lettersOf(player.bet.rounds()))},
            {u"bot"_s, player.bot ? PlayerRef::tableBot(*player.bot).toText() : QString()}};
    }
    const QJsonObject room{{u"code"_s, QString::fromLatin1(code)},
                           {u"port"_s, port},
                           {u"variant"_s, QLatin1StringView(variantId(variant))},
                           {u"step"_s, static_cast<int>(step)},
                           {u"locked"_s, isLocked},
                           {u"removed"_s, QString::fromLatin1(removedKeys.join(' '))},
                           {u"players"_s, list}};
    return QJsonDocument(room).toJson(QJsonDocument::Compact);
}

void StoredRoom::readContent(const QByteArray &json)
{
    const auto damage = [] { return Error{tr("That room is damaged, and cannot be read.")}; };
    const QJsonObject room = QJsonDocument::fromJson(json).object();
    const std::optional<Variant> stored =
        fromId(room[u"variant"].toString(), allVariants, variantId);
    code = room[u"code"].toString().toLatin1();
    if (!stored || code.isEmpty())
        throw damage();
    variant = *stored;
    port = static_cast<quint16>(room[u"port"].toInt());
    step = static_cast<Step>(std::clamp(room[u"step"].toInt(), 0, static_cast<int>(Step::Places)));
    isLocked = room[u"locked"].toBool();
    removedKeys = room[u"removed"].toString().toLatin1().split(' ');
    removedKeys.removeAll({});

    const QJsonArray list = room[u"players"].toArray();
    for (const QJsonValue entry : list) {
        RoomPlayer player{entry[u"key"].toString().toLatin1(), entry[u"number"].toInt(),
                          entry[u"name"].toString(), Match({variant, Length::Rounds, betRounds})};
        if (!playLetters(entry[u"moves"].toString().toStdString(), player.bet))
            throw damage();
        const PlayerRef bot = PlayerRef::fromText(entry[u"bot"].toString());
        if (const BotTable *table = bot.table(); table && table->shape.variant == variant)
            player.bot = *table;
        players << player;
    }
}

} // namespace jokenpo
