#include "model/seats/program_seat.h"

namespace jokenpo {

ProgramSeat::ProgramSeat(PlayerRef bot, SeatingOptions options)
    : m_bot(std::move(bot))
    , m_options(std::move(options))
{
    m_options.stop = m_stop.get_token();
}

ProgramSeat::~ProgramSeat()
{
    m_stop.request_stop();
    if (m_thread)
        m_thread->wait();
}

void ProgramSeat::observe(Move own, Move opponent)
{
    m_answer.reset();
    send([own, opponent](SeatedBot &bot) {
        bot.observe(own, opponent);
        return true;
    });
}

void ProgramSeat::askForMove()
{
    send([this](SeatedBot &bot) {
        const std::optional<protocol::Answer> move = bot.nextMove();
        if (move) {
            onOwnThread([this, move] {
                m_answer = move;
                emit answered();
            });
        }
        return move.has_value();
    });
}

void ProgramSeat::requestLog()
{
    send([this](const SeatedBot &bot) {
        reportLog(bot);
        return true;
    });
}

void ProgramSeat::reportLog(const SeatedBot &bot)
{
    onOwnThread([this, log = bot.status().log] {
        m_log = log;
        emit logChanged();
    });
}

void ProgramSeat::finish()
{
    send([](SeatedBot & /*bot*/) { return false; });
}

void ProgramSeat::start(bool isIsolated)
{
    m_options.isIsolated = isIsolated;
    m_isRunning = true;
    m_thread.reset(QThread::create(&ProgramSeat::serveRequests, this));
    m_thread->start();
}

void ProgramSeat::dismiss()
{
    blockSignals(true);
    m_stop.request_stop();
    if (m_thread)
        connect(m_thread.get(), &QThread::finished, this, &QObject::deleteLater);
    if (!m_thread || m_thread->isFinished())
        deleteLater();
}

void ProgramSeat::send(Request request)
{
    const std::scoped_lock lock(m_mutex);
    m_requests.push_back(std::move(request));
    m_hasRequest.notify_one();
}

void ProgramSeat::serveRequests()
{
    const std::unique_ptr<SeatedBot> bot = seatBot(m_bot, m_options);
    onOwnThread([this, name = bot->status().name] { emit named(name); });

    for (bool playsOn = true; playsOn;) {
        std::unique_lock lock(m_mutex);
        if (!m_hasRequest.wait(lock, m_options.stop, [this] { return !m_requests.empty(); }))
            break;
        const Request request = std::move(m_requests.front());
        m_requests.pop_front();
        lock.unlock();
        playsOn = request(*bot);
    }
    bot->finish();
    reportLog(*bot);
    onOwnThread([this, fault = bot->status().fault] {
        m_isRunning = false;
        emit left(fault);
    });
}

/// Signals are emitted on the object's own thread, so that none arrives after dismiss().
void ProgramSeat::onOwnThread(const std::function<void()> &function)
{
    QMetaObject::invokeMethod(this, function, Qt::QueuedConnection);
}

} // namespace jokenpo
