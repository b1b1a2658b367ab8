#include "room/phone_page.h"

#include "model/play/bet_text.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

QByteArray builtInFile(const QString &name)
{
    QFile file(":/room/"_L1 + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

HttpResponse PhonePage::html(const QByteArray &code)
{
    const std::initializer_list<std::pair<QByteArray, QString>> texts{
        {"room", u'/' + QString::fromLatin1(code)},
        //: The tag of this language in HTML.
        {"language", tr("en")},
        {"title", tr("Jokenpo")},
        {"joining", tr("Joining the room…")},
        {"noScript", tr("Turn JavaScript on to play.")},
        {"offline", tr("The room is out of reach, or has closed. Nothing is lost: trying again…")},
        {"closed", tr("This room has closed. Thanks for playing!")},
        {"stale", tr("You played in another tab. This one has caught up.")},
        {"myGuess", tr("My guess")},
        {"you", tr("You")},
        {"moves", tr("Your throw")},
        {"fair", tr("Is it fair?")},
        {"fairness", tr("I seal each guess before you throw. A seal is the start of a SHA-256 "
                        "hash, so I cannot change the guess afterwards.")},
        {"nextSeal", tr("The seal of my next guess")},
        {"lastSeal", tr("The last seal, and a command that checks it")},
        {"close", tr("Close")},
        {"noTell", tr("No single habit gave you away.")},
        {"against", tr("against")},
        {"lookUp", tr("Now look at the big screen.")},
        {"build", tr("Build a bot")},
        {"cue", tr("I, your bot, look at")},
        {"tap", tr("Tap what I play next. With several, I draw one.")},
        {"notEntered", tr("Tap a move to enter the tournament.")},
        {"otherEntered", tr("Your other table is in. Tap a move to use this one.")},
        {"sending", tr("Sending…")},
        {"entered", tr("Your bot is in. You can still change it.")},
    };
    QByteArray page = builtInFile(u"index.html"_s);
    for (const auto &[key, text] : texts)
        page.replace("{{" + key + "}}", text.toHtmlEscaped().toUtf8());
    return {200, "text/html; charset=utf-8", page};
}

PhoneFiles PhonePage::files()
{
    PhoneFiles files;
    for (const QString &name : QDir(u":/room"_s).entryList({u"*.js"_s, u"*.css"_s})) {
        files.insert(name.toLatin1(), {200,
                                       name.endsWith(".js"_L1) ? "text/javascript; charset=utf-8"
                                                               : "text/css; charset=utf-8",
                                       builtInFile(name)});
    }
    return files;
}

} // namespace jokenpo
