#include "ui/window/startup_options.h"

#include "model/settings/preferences.h"
#include "model/settings/settings_store.h"
#include "platform/system.h"

#include <QCommandLineParser>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

// QApplication reads these itself, later. Until it exists, Qt's parser takes them for mistakes.
constexpr auto qtOptionsWithValue = std::to_array<const char *>(
    {"display", "geometry", "icon", "name", "platform", "platformpluginpath", "platformtheme",
     "plugin", "qmljsdebugger", "qwindowgeometry", "qwindowicon", "qwindowtitle", "session",
     "style", "stylesheet", "title", "visual"});
constexpr auto qtFlags =
    std::to_array<const char *>({"dograb", "nograb", "reverse", "widgetcount"});

class Launcher
{
    Q_DECLARE_TR_FUNCTIONS(Launcher)

public:
    static std::variant<StartupOptions, ExitStatus> read()
    {
        // Parse twice. The first pass only finds the language, so that the second can print its
        // help and errors in that language.
        SettingsStore store;
        QCommandLineParser probe;
        describe(probe);
        probe.parse(QCoreApplication::arguments());
        const std::optional<Language> language = languageFromTag(probe.value(u"language"_s));
        Translator translator;
        translator.install(language.value_or(Preferences(store).language()));

        QCommandLineParser parser;
        describe(parser);
        if (!parser.parse(QCoreApplication::arguments()))
            return usageError(parser.errorText());
        if (parser.isSet(u"help"_s))
            return print(parser.helpText());
        if (parser.isSet(u"version"_s))
            return print(u"jokenpo %1\n"_s.arg(QCoreApplication::applicationVersion()));
        return validate(parser, language);
    }

private:
    static void describe(QCommandLineParser &parser)
    {
        parser.setApplicationDescription(
            tr("Rock, paper, scissors against an opponent that shows how it reads your mind."));
        parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
        parser.addOptions({
            {{u"h"_s, u"help"_s}, tr("Show this help.")},
            {{u"v"_s, u"version"_s}, tr("Show the version.")},
            {u"language"_s, tr("Speak this language for this run."), u"en|pt_BR"_s},
            {u"seed"_s, tr("Fix the bots' dice. Matches are then marked as assisted."), u"S"_s},
            {u"room"_s, tr("Open a room there, and print its URL. Port 0 takes a free one."),
             tr("ADDRESS:PORT")},
        });
        parser.addPositionalArgument(tr("FILE"),
                                     tr("A game file, a class, a bot or a table to open."),
                                     u"[%1]"_s.arg(tr("FILE")));
        for (const char *name : qtOptionsWithValue)
            addHidden(parser, QString::fromLatin1(name), u"value"_s);
        for (const char *name : qtFlags)
            addHidden(parser, QString::fromLatin1(name), {});
    }

    static void addHidden(QCommandLineParser &parser, const QString &name, const QString &valueName)
    {
        QCommandLineOption option(name, {}, valueName);
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }

    static std::variant<StartupOptions, ExitStatus> validate(const QCommandLineParser &parser,
                                                             std::optional<Language> language)
    {
        for (const QString &path : parser.positionalArguments()) {
            if (!QFileInfo::exists(path))
                return usageError(tr("There is no file '%1' to open.").arg(path));
        }
        if (parser.isSet(u"language"_s) && !language) {
            return usageError(
                tr("Unknown language '%1'. Use en or pt_BR.").arg(parser.value(u"language"_s)));
        }

        StartupOptions options{language, std::nullopt, parser.positionalArguments()};
        if (parser.isSet(u"seed"_s)) {
            bool isNumber = false;
            options.seed = parser.value(u"seed"_s).toULongLong(&isNumber);
            if (!isNumber) {
                return usageError(tr("The seed must be a whole number from 0 to %1, not '%2'.")
                                      .arg(QString::number(std::numeric_limits<Seed>::max()),
                                           parser.value(u"seed"_s)));
            }
        }
        options.room = Endpoint::fromText(parser.value(u"room"_s));
        if (parser.isSet(u"room"_s) && !options.room) {
            return usageError(
                tr("A room needs one of this computer's IPv4 addresses and a port, such as "
                   "192.168.0.7:8642, not '%1'.")
                    .arg(parser.value(u"room"_s)));
        }
        if (!hasDisplay() && !parser.isSet(u"platform"_s) && !parser.isSet(u"display"_s)) {
            printForWindowProgram(tr("Jokenpo needs a graphical desktop, and neither DISPLAY nor "
                                     "WAYLAND_DISPLAY is set.")
                                      + u'\n',
                                  true);
            return ExitStatus{1};
        }
        return options;
    }

    static ExitStatus print(const QString &text)
    {
        printForWindowProgram(text, false);
        return {0};
    }

    static ExitStatus usageError(const QString &problem)
    {
        printForWindowProgram(u"jokenpo: %1\n%2\n"_s.arg(problem, tr("Try 'jokenpo --help'.")),
                              true);
        return {2};
    }
};

} // namespace

std::variant<StartupOptions, ExitStatus> readCommandLine(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return Launcher::read();
}

} // namespace jokenpo
