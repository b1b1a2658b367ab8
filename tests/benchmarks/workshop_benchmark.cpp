// How soon the workshop shows the result of a change, against the slowest built-in opponent, and
// how long the GUI thread is kept from answering meanwhile.

#include "benchmarks/figures.h"
#include "model/workshop/workshop_model.h"
#include "support/window_driver.h"
#include "ui/workshop/workshop_page.h"

#include <QStackedWidget>

using namespace jokenpo;
using namespace jokenpo::test;

namespace {

struct ChangeTimes
{
    double answer = 0; ///< In milliseconds, until the result has been painted.
    double stall = 0;  ///< The longest gap between the ticks of a fast timer, until all work ends.
};

ChangeTimes timeKeyPress(WindowDriver &driver, TrialBench &bench, Qt::Key key)
{
    ChangeTimes times;
    QEventLoop loop;
    QElapsedTimer clock;
    const auto now = [&clock] { return static_cast<double>(clock.nsecsElapsed()) / 1e6; };
    QObject::connect(&bench, &TrialBench::trialChanged, &loop, [&] {
        QCoreApplication::sendPostedEvents();
        times.answer = now();
    });
    bool hasBuiltInTrials = false;
    QObject::connect(&bench, &TrialBench::builtInTrialsChanged, &loop, [&] {
        QCoreApplication::sendPostedEvents();
        hasBuiltInTrials = true;
    });
    double lastTick = 0;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        times.stall = std::max(times.stall, now() - lastTick);
        lastTick = now();
        if (hasBuiltInTrials && times.answer > 0)
            loop.quit();
    });
    clock.start();
    ticker.start(2);
    driver.press(key);
    loop.exec();
    return times;
}

bool measureWorkshop(Variant variant)
{
    WindowDriver driver;
    WorkshopModel &model = driver.model().workshop;
    model.draft().setVariant(variant);
    model.draft().setCue(Cue::BothMoves);
    model.bench().setOpponent(PlayerRef::builtIn(championId));
    auto *pages = driver.window().centralWidget()->findChild<QStackedWidget *>();
    pages->setCurrentIndex(pages->addWidget(new WorkshopPage(model)));
    pages->currentWidget()->setFocus();
    waitForTasks();
    driver.setWaitsForTasks(false);

    std::vector<double> answers;
    double stall = 0;
    for (int change = 0; change < 20; ++change) {
        const ChangeTimes times = timeKeyPress(driver, model.bench(), Qt::Key_Plus);
        answers.push_back(times.answer);
        stall = std::max(stall, times.stall);
    }
    const QByteArray what = QByteArray("Workshop, ") + variantId(variant) + ": ";
    bool holds = report(QByteArray(what + "key to result, median, ms").constData(),
                        quantile(answers, 0.5), 200);
    holds &= report(QByteArray(what + "key to result, slowest, ms").constData(),
                    quantile(answers, 1), 200);
    holds &= report(QByteArray(what + "stall, ms").constData(), stall, 100);
    return holds;
}

} // namespace

int main(int argc, char **argv)
try {
    WindowTest::initMain();
    const QApplication app(argc, argv);
    bool allHold = true;
    for (const Variant variant : allVariants)
        allHold &= measureWorkshop(variant);
    return allHold ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
