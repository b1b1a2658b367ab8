#pragma once

#include "model/app_model.h"
#include "model/settings/settings_store.h"
#include "support/moves.h"
#include "support/sandbox.h"

namespace jokenpo::test {

/// The model with no window, in English, on a settings file of its own.
struct GameFixture
{
    explicit GameFixture(const QByteArray &settings = "[view]\nreducedMotion=true",
                         std::optional<Seed> seed = 1)
        : store(sandbox.write(QStringLiteral("jokenpo.conf"), settings))
        , game(store, sandbox.path(QStringLiteral("history.sqlite")), seed)
    {
        translator.install(Language::English);
    }

    void play(QStringView letters, Seat seat = Seat::One)
    {
        for (const Move move : moves(letters))
            game.session().commit(seat, move);
    }

    const Match &match() { return game.session().match(); }

    Sandbox sandbox;
    Translator translator;
    SettingsStore store;
    AppModel game;
};

} // namespace jokenpo::test
