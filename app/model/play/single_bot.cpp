#include "model/play/single_bot.h"

#include "players/bot_lookup.h"
#include "players/submissions/file_names.h"

#include <QFileInfo>

namespace jokenpo {

Result<PlayerRef> singleBotIn(const QString &path)
{
    const QFileInfo file(path);
    if (file.isDir() || isArchiveName(path)) {
        return Error{QCoreApplication::translate(
                         "SingleBot",
                         "Only one bot's own file can be chosen here. Unpack '%1' and choose the "
                         "bot in it or, if it holds a class, add it on the Tournament page.")
                         .arg(file.fileName())};
    }
    if (file.exists() && BotLookup::accepts(path))
        return PlayerRef::fromFile(path);
    return attempt([&] { return BotLookup::ofPath(path).bots.front(); });
}

} // namespace jokenpo
