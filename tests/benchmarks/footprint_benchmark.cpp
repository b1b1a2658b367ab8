#include "benchmarks/figures.h"
#include "support/desktop.h"

#include <QCoreApplication>
#include <QDir>
#include <QSet>
#include <QThread>

#include <xcb/xcb.h>

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

template <typename Reply>
auto owned(Reply *reply)
{
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
}

/// Watches the X server from outside, in the same way for every program.
class Onlooker
{
public:
    Onlooker()
    {
        const std::uint32_t events = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
        const xcb_window_t root =
            xcb_setup_roots_iterator(xcb_get_setup(m_server.get())).data->root;
        xcb_change_window_attributes(m_server.get(), root, XCB_CW_EVENT_MASK, &events);
        xcb_flush(m_server.get());
    }

    [[nodiscard]] xcb_window_t awaitWindow() const
    {
        while (const auto event = owned(xcb_wait_for_event(m_server.get()))) {
            if (event->response_type == XCB_MAP_NOTIFY)
                return reinterpret_cast<xcb_map_notify_event_t *>(event.get())->window;
        }
        throw std::runtime_error("the X server is gone");
    }

    /// Until there is more than a plain background in a strip across the middle of the window.
    void awaitPicture(xcb_window_t window) const
    {
        const auto size = owned(xcb_get_geometry_reply(
            m_server.get(), xcb_get_geometry(m_server.get(), window), nullptr));
        for (QSet<std::uint8_t> shades; size && shades.size() < 10; QThread::usleep(500)) {
            const auto request =
                xcb_get_image(m_server.get(), XCB_IMAGE_FORMAT_Z_PIXMAP, window, 20,
                              static_cast<std::int16_t>(size->height / 2), size->width / 2, 2, ~0U);
            const auto image = owned(xcb_get_image_reply(m_server.get(), request, nullptr));
            if (!image)
                throw std::runtime_error("the window is gone");
            const std::uint8_t *bytes = xcb_get_image_data(image.get());
            shades = {bytes, bytes + xcb_get_image_data_length(image.get())};
        }
    }

private:
    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> m_server{
        xcb_connect(nullptr, nullptr), xcb_disconnect};
};

double megabytes(const QProcess &process, const QByteArray &field)
{
    const QByteArray all = readFile(u"/proc/%1/smaps_rollup"_s.arg(process.processId()));
    return all.mid(all.indexOf('\n' + field)).simplified().split(' ').at(1).toDouble() / 1024;
}

double busyMilliseconds(const QProcess &process)
{
    const QDir threads(u"/proc/%1/task"_s.arg(process.processId()));
    double nanoseconds = 0;
    for (const QString &thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        nanoseconds +=
            readFile(threads.filePath(thread + "/schedstat"_L1)).split(' ').front().toDouble();
    return nanoseconds / 1e6;
}

constexpr std::array aspects{"time to a mapped window, ms", "time to a painted window, ms",
                             "resident memory, MB", "proportional memory, MB"};

constexpr std::array targets{0.7, 0.65, 0.7, 0.8};

std::array<double, aspects.size()> measureLaunch(const QString &program)
{
    const Onlooker onlooker;
    Service process;
    xcb_window_t window = 0;
    const double mapped =
        1000 * secondsFor([&] {
            process.start(program, {});
            if (!process.waitForStarted())
                throw std::runtime_error(program.toStdString() + " did not start");
            window = onlooker.awaitWindow();
        });
    const double painted = mapped + 1000 * secondsFor([&] { onlooker.awaitPicture(window); });
    QThread::sleep(1);
    return {mapped, painted, megabytes(process, "Rss:"), megabytes(process, "Pss:")};
}

bool compareWithKMines()
{
    std::array<std::vector<double>, aspects.size()> ours;
    std::array<std::vector<double>, aspects.size()> theirs;
    for (int turn = 0; turn < 11; ++turn) {
        const auto jokenpo = measureLaunch(QStringLiteral(BUILD_DIR "/bin/jokenpo"));
        const auto kmines = measureLaunch(u"/usr/games/kmines"_s);
        for (std::size_t aspect = 0; aspect < aspects.size(); ++aspect) {
            ours.at(aspect).push_back(jokenpo.at(aspect));
            theirs.at(aspect).push_back(kmines.at(aspect));
        }
    }
    bool holds = true;
    for (std::size_t aspect = 0; aspect < aspects.size(); ++aspect) {
        const double own = quantile(ours.at(aspect), 0.5);
        const double other = quantile(theirs.at(aspect), 0.5);
        holds &= report(qPrintable(QString::asprintf("%s: %.0f over KMines' %.0f",
                                                     aspects.at(aspect), own, other)),
                        own / other, targets.at(aspect));
    }
    return holds;
}

bool measureRest(Desktop &desktop)
{
    desktop.launch();
    Desktop::press(u"1 2 3"_s);
    QThread::sleep(3);
    const double before = busyMilliseconds(desktop.game());
    QThread::sleep(10);
    return report("processor time in 10 idle seconds after play, ms",
                  busyMilliseconds(desktop.game()) - before, 1);
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    Desktop desktop;
    const bool holds = compareWithKMines();
    return measureRest(desktop) && holds ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
