#pragma once

#include "model/seats/seated_player.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace jokenpo {

/// An external bot. It is talked to on a thread of its own.
class ProgramSeat final : public SeatedPlayer
{
public:
    ProgramSeat(PlayerRef bot, SeatingOptions options);
    ~ProgramSeat() override;
    Q_DISABLE_COPY_MOVE(ProgramSeat)

    void observe(Move own, Move opponent) override;
    void askForMove() override;
    [[nodiscard]] std::optional<protocol::Answer> answer() const override { return m_answer; }
    [[nodiscard]] QString log() const override { return m_log; }
    void requestLog() override;
    void finish() override;
    [[nodiscard]] bool isRunning() const override { return m_isRunning; }
    [[nodiscard]] bool awaitsStart() const override { return !m_thread; }
    void start(bool isIsolated) override;
    void dismiss() override;

private:
    /// It runs on the bot's thread, and returns whether the bot plays on.
    using Request = std::function<bool(SeatedBot &)>;

    void send(Request request);
    void serveRequests();
    void reportLog(const SeatedBot &bot);
    void onOwnThread(const std::function<void()> &function);

    const PlayerRef m_bot;
    SeatingOptions m_options;
    std::optional<protocol::Answer> m_answer;
    QString m_log;
    bool m_isRunning = false;

    std::stop_source m_stop;
    std::mutex m_mutex;
    std::condition_variable_any m_hasRequest;
    std::deque<Request> m_requests;
    std::unique_ptr<QThread> m_thread;
};

} // namespace jokenpo
