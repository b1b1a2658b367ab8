#pragma once

#include "model/app_model.h"
#include "model/settings/settings_store.h"
#include "support/moves.h"
#include "support/sandbox.h"
#include "support/tasks.h"

namespace jokenpo::test {

/// The model with no window, in English, on a settings file of its own.
struct GameFixture
{
    explicit GameFixture(const QByteArray &settings = "[view]\nreducedMotion=true",
                         std::optional<Seed> seed = 1)
        : store(sandbox.write(QStringLiteral("jokenpo.conf"), pastTheBet(settings)))
        , model(store, sandbox.path(QStringLiteral("history.sqlite")), seed)
    {
        translator.install(Language::English);
    }

    /// As on a computer with no sandbox whose user agrees to everything. The test can then count
    /// the programs' processes.
    void runProgramsUnisolated()
    {
        model.isolation.setProbe([] { return QStringLiteral("No sandbox."); });
        QObject::connect(
            &model.isolation, &Isolation::consentNeeded,
            [](const QString &, const std::function<void(bool)> &answer) { answer(true); });
    }

    void play(QStringView letters, Seat seat = Seat::One)
    {
        for (const Move move : moves(letters))
            model.match.session().commit(seat, move);
    }

    /// Returns the error's message, or nothing.
    QString resume(const QString &id)
    {
        QString message;
        const QObject context;
        QObject::connect(&model.match, &MatchController::failed, &context,
                         [&](const Error &error) { message = error.message; });
        model.match.resume(id);
        waitForTasks();
        return message;
    }

    const Match &match() { return model.match.session().match(); }

    Sandbox sandbox;
    Translator translator;
    SettingsStore store;
    AppModel model;
};

} // namespace jokenpo::test
