#pragma once

#include "model/history/replay.h"
#include "support/game_fixture.h"

namespace jokenpo::test {

/// One person at the game, with no window and no chosen seed. It can be closed and launched again.
class Sitting
{
public:
    explicit Sitting(const QByteArray &bot = "mind-reader", const QByteArray &name = "Ana")
        : m_settings(
              m_sandbox.write(QStringLiteral("jokenpo.conf"),
                              "[match]\nbet=false\n[view]\nreducedMotion=true\n[seat1]\nname="
                                  + name + "\n[seat2]\nplayer=" + bot))
    {
        m_translator.install(Language::English);
        relaunch();
    }

    void relaunch(std::optional<Seed> seed = {})
    {
        model.reset();
        model = std::make_unique<AppModel>(m_settings, path(), seed);
    }

    /// Returns what the bot had thought before each throw.
    std::vector<Explanation> play(QStringView letters)
    {
        std::vector<Explanation> seen;
        for (const Move move : moves(letters)) {
            match().session().commit(Seat::One, move);
            seen.push_back(match().forecasts().explanation());
        }
        return seen;
    }

    /// Plays a whole match and starts the next. Returns the id of the one played.
    QString playMatch(QStringView letters)
    {
        play(letters);
        match().session().end();
        QString id = match().matchId();
        match().newMatch();
        return id;
    }

    void resume(const QString &id)
    {
        match().resume(id);
        waitForTasks();
    }

    std::vector<Explanation> replayed(const QString &id)
    {
        model->preferences.setReducedMotion(true);
        Replay replay(model->preferences);
        replay.open(model->writer.load(id));
        std::vector<Explanation> seen(replay.stored().match.roundCount());
        for (int round = 1; round <= std::ssize(seen); ++round) {
            replay.seek(round);
            waitForTasks();
            seen[round - 1] = replay.forecasts().explanation();
        }
        return seen;
    }

    void type(const QString &name) { model->setup.setName(Seat::One, name); }
    MatchController &match() { return model->match; }
    PlayerMemory &memory() { return match().memory(); }
    HistoryStore &store() { return model->writer.store(); }
    [[nodiscard]] QString path() const { return m_sandbox.path(QStringLiteral("history.sqlite")); }

private:
    Sandbox m_sandbox;
    Translator m_translator;
    SettingsStore m_settings;

public:
    std::unique_ptr<AppModel> model;
};

} // namespace jokenpo::test
