#include "ui/arena/arena_view.h"

#include "model/play/presenter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QLocale>
#include <QQmlEngine>
#include <QQuickItem>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr auto arenaSource = "qrc:/qt/qml/Jokenpo/qml/Arena.qml"_L1;

} // namespace

ArenaView::ArenaView(const Presenter &presenter, const ForecastModel *mind, QWidget *parent)
    : QQuickWidget(parent)
    , m_presenter(presenter)
    , m_feed(presenter, mind)
{
    setObjectName(u"arena"_s);
    // With QQuickWidget's own accessible role, a screen reader would not see the child buttons.
    setAccessibleRole(this, QAccessible::Grouping);
    setResizeMode(SizeRootObjectToView);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    applyOnZoom(this, [this] {
        setMinimumSize(heightOfLines(32), 20 * Theme::instance().smallestArenaText());
    });

    engine()->addImportPath(u"qrc:/qt/qml"_s);
    new QQmlComponent(engine(), QUrl(arenaSource), QQmlComponent::Asynchronous, this);

    setLayout(makeRow(0));
    setMargins(layout(), {0, 0, 0, 14});
    layout()->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);

    connect(&m_feed, &ArenaFeed::sceneChanged, this, &ArenaView::describe);
    keepTranslated(this, [this] {
        engine()->setUiLanguage(QLocale().name());
        engine()->retranslate();
        m_feed.refresh();
    });
}

ArenaView::~ArenaView()
{
    // Unload the QML now: its bindings read m_feed, which is destroyed before the base class.
    setSource({});
}

void ArenaView::chooseRenderer()
{
    if (qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND")
        && QQuickWindow::sceneGraphBackend().isEmpty())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

void ArenaView::addFinishButtons(QWidget *buttons)
{
    layout()->addWidget(buttons);
}

void ArenaView::keyPressEvent(QKeyEvent *event)
{
    // QQuickWidget would swallow keys that the child buttons leave to the window, such as Esc.
    event->ignore();
}

bool ArenaView::focusNextPrevChild(bool next)
{
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): QQuickWidget would keep Tab for its scene.
    return QWidget::focusNextPrevChild(next);
}

void ArenaView::showEvent(QShowEvent *event)
{
    // Load only now that the widget has its size, because each earlier resize would have rendered
    // the fonts and drawings again.
    if (!rootObject())
        load();
    QQuickWidget::showEvent(event);
}

void ArenaView::load()
{
    // The constructor started loading this file in the background. This waits for it to finish.
    const QUrl url(arenaSource);
    auto *component = new QQmlComponent(engine(), url, this);
    QObject *root = nullptr;
    if (component->isReady()) {
        root = component->createWithInitialProperties({{u"feed"_s, QVariant::fromValue(&m_feed)},
                                                       {u"width"_s, width()},
                                                       {u"height"_s, height()}});
    }
    setContent(url, component, root);
}

void ArenaView::describe()
{
    const Scene &scene = m_feed.scene();
    QStringList parts{scene.roundCounter,    scene.headline,      scene.caption,
                      scene.speech.headline, scene.speech.detail, scene.score};
    for (const Corner &corner : {scene.one, scene.two}) {
        if (corner.hasMatchPoint)
            parts << tr("Match point for %1").arg(corner.name);
    }
    parts << scene.verdict << scene.spokenProgress << scene.forfeit << scene.tell;
    parts.removeAll(QString());
    setAccessibleName(scene.roundCounter);
    const QString news = parts.join(". "_L1);
    setAccessibleDescription(scene.standing.isEmpty() ? news : news + ". "_L1 + scene.standing);

    const bool isTransient =
        m_presenter.phase() == Presenter::Phase::Pumping
        || (m_presenter.pace() == Presenter::Pace::Racing && !scene.isFinished);
    if (isTransient || m_announced == news)
        return;
    m_announced = news;
    announce(this, news);
}

} // namespace jokenpo
