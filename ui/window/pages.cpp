#include "ui/window/pages.h"

#include "model/app_model.h"
#include "ui/challenges/challenges_page.h"
#include "ui/history/history_page.h"
#include "ui/play/play_page.h"
#include "ui/room/habits_page.h"
#include "ui/rules/rules_page.h"
#include "ui/tournament/tournament_page.h"
#include "ui/window/main_window.h"

namespace jokenpo {
namespace {

QWidget *makePlayPage(AppModel &model, MainWindow &window, QWidget *parent)
{
    auto *page = new PlayPage(model.match, model.setup, model.preferences, model.series, parent);
    QObject::connect(page, &PlayPage::tellsRequested, &window, [&] {
        if (const std::optional<TellsReport> report =
                model.match.strongestTell().reportAcrossMatches())
            window.showTells({*report});
        else
            window.showTellsOfMatch();
    });
    QObject::connect(page, &PlayPage::roomRequested, &window, &MainWindow::showRoom);
    const auto openChallenge = [&](std::optional<ChallengeId> id) {
        window.showPage<ChallengesPage>();
        if (id)
            model.challenges().open(*id);
    };
    QObject::connect(page, &PlayPage::dailyRequested, &window,
                     [=] { openChallenge(ChallengeId::Daily); });
    QObject::connect(page, &PlayPage::challengeRequested, &window,
                     [=, &model] { openChallenge(model.challenges().progress().next()); });
    const ChallengeProgress &progress = model.challengeProgress();
    const auto showDaily = [page, &progress] {
        page->setDailyUnsolved(progress.starsOn(progress.today()) == 0);
    };
    QObject::connect(&progress, &ChallengeProgress::changed, page, showDaily);
    showDaily();
    QObject::connect(page, &PlayPage::reviewRequested, &window,
                     [&] { window.showPage<HistoryPage>().review(model.match.matchId()); });
    return page;
}

QWidget *makeChallengesPage(AppModel &model, MainWindow &window, QWidget *parent)
{
    auto *page = new ChallengesPage(model.challenges(), model.workshop, model.match, parent);
    QObject::connect(page, &ChallengesPage::playRequested, &window, [&](const QString &path) {
        model.match.playAgainst(PlayerRef::fromFile(path));
        window.showPage<PlayPage>();
    });
    QObject::connect(page, &ChallengesPage::enterRequested, &window, [&](const QString &path) {
        TournamentSetup::Settings settings = model.tournamentSetup().settings();
        settings.rules.variant = model.workshop.draft().table().shape.variant;
        model.tournamentSetup().setSettings(settings);
        window.showPage<TournamentPage>().addPaths({path});
    });
    return page;
}

QWidget *makeTournamentPage(AppModel &model, MainWindow &window, QWidget *parent)
{
    auto *page =
        new TournamentPage(model.tournament, model.tournamentSetup(), model.savedTournaments,
                           model.preferences, model.sounds, parent);
    QObject::connect(page, &TournamentPage::workshopRequested, &window,
                     [&] { window.showWorkshop(); });
    return page;
}

QWidget *makeHistoryPage(AppModel &model, MainWindow &window, QWidget *parent)
{
    auto *page = new HistoryPage(model.history, model.historyActions, model.playerStats,
                                 model.preferences, parent);
    QObject::connect(page, &HistoryPage::tellsRequested, &window, &MainWindow::showTells);
    QObject::connect(page, &HistoryPage::roomRequested, &window,
                     [&](const QString &id) { window.showHabits().openRoom(id); });
    QObject::connect(page, &HistoryPage::habitsRequested, &window,
                     [&](const QStringList &paths) { window.showHabits().openFiles(paths); });
    QObject::connect(page, &HistoryPage::reviewClosed, &window,
                     [&] { window.showPage<PlayPage>(); });
    QObject::connect(page, &HistoryPage::resumeRequested, &model.match, &MatchController::resume);
    return page;
}

QWidget *makeRulesPage(AppModel &model, MainWindow & /*window*/, QWidget * /*parent*/)
{
    return new RulesPage(model.setup);
}

} // namespace

QString PageInfo::menuText() const
{
    return QCoreApplication::translate("Pages", title);
}

std::span<const PageInfo> allPages()
{
    static const auto pages = std::to_array<PageInfo>({
        {&PlayPage::staticMetaObject, QT_TRANSLATE_NOOP("Pages", "&Play"), Qt::CTRL | Qt::Key_1,
         makePlayPage},
        {&ChallengesPage::staticMetaObject, QT_TRANSLATE_NOOP("Pages", "&Challenges"),
         Qt::CTRL | Qt::Key_4, makeChallengesPage},
        {&TournamentPage::staticMetaObject, QT_TRANSLATE_NOOP("Pages", "&Tournament"),
         Qt::CTRL | Qt::Key_2, makeTournamentPage},
        {&HistoryPage::staticMetaObject, QT_TRANSLATE_NOOP("Pages", "&History"),
         Qt::CTRL | Qt::Key_3, makeHistoryPage},
        {&RulesPage::staticMetaObject, QT_TRANSLATE_NOOP("Pages", "&Rules"), Qt::Key_F1,
         makeRulesPage},
    });
    return pages;
}

} // namespace jokenpo
