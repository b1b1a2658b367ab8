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

std::shared_ptr<QQmlEngine> makeEngine()
{
    if (qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND")
        && QQuickWindow::sceneGraphBackend().isEmpty())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);

    auto engine = std::make_shared<QQmlEngine>();
    engine->addImportPath(u"qrc:/qt/qml"_s);
    // The engine's thread would wait for this one's event loop to set up each import, so a small
    // file with the same imports is loaded first.
    const QQmlComponent imports(engine.get(), QUrl(arenaSource).resolved(QUrl(u"Label.qml"_s)));
    new QQmlComponent(engine.get(), QUrl(arenaSource), QQmlComponent::Asynchronous, engine.get());
    return engine;
}

} // namespace

ArenaView::ArenaView(const Presenter &presenter, const ForecastModel *mind, QWidget *parent)
    : QQuickWidget(sharedEngine().get(), parent)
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
        const int text = Theme::instance().smallestArenaText();
        setMinimumSize(std::max(480, 34 * text), 20 * text);
    });

    const auto matchWindow = [this] { setClearColor(colors().window); };
    connect(&Theme::instance(), &Theme::changed, this, matchWindow);
    matchWindow();

    setLayout(setMargins(makeRow(0), {0, 0, 0, 14}));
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

std::shared_ptr<QQmlEngine> ArenaView::sharedEngine()
{
    static std::weak_ptr<QQmlEngine> existing;
    std::shared_ptr<QQmlEngine> engine = existing.lock();
    if (!engine)
        existing = engine = makeEngine();
    return engine;
}

void ArenaView::addFinishButtons(QWidget *buttons)
{
    layout()->addWidget(buttons);
}

void ArenaView::mousePressEvent(QMouseEvent *event)
{
    const Part part = event->button() == Qt::LeftButton ? partAt(event->position()) : Part::None;
    const Seat seat = m_presenter.config().players.soloSeat().value_or(Seat::One);
    const Scene &scene = m_feed.scene();
    if (part == Part::Card)
        emit cardClicked();
    else if (part == Part::OwnHand && scene.handsOpen)
        emit handClicked(seat, m_presenter.shown().rounds().back().moves[seat]);
    else if (part == Part::OwnHand)
        emit handClicked(seat, Move::Rock);
    event->ignore();
}

void ArenaView::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(partAt(event->position()) == Part::None ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

ArenaView::Part ArenaView::partAt(const QPointF &position) const
{
    const std::optional<Seat> person = m_presenter.config().players.soloSeat();
    QString name;
    if (m_acceptsClicks && person && rootObject()) {
        QMetaObject::invokeMethod(rootObject(), "partAt", Q_RETURN_ARG(QString, name),
                                  Q_ARG(double, position.x()), Q_ARG(double, position.y()));
    }
    if (name == "card"_L1)
        return Part::Card;
    return name == (person == Seat::One ? "one"_L1 : "two"_L1) ? Part::OwnHand : Part::None;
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
    // This waits for the engine's thread to finish loading the file.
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
    const QString guess = scene.handsOpen ? scene.cards.spoken : QString();
    QStringList parts{scene.roundCounter,    scene.headline,     scene.caption, guess,
                      scene.speech.headline, scene.speech.detail};
    if (!scene.bet.isOn)
        parts << scene.score;
    else if (scene.isFinished)
        parts << scene.bet.result << scene.bet.odds << scene.bet.record;
    else if (scene.bet.throws > 0)
        parts << scene.bet.count;
    for (const Corner &corner : {scene.one, scene.two}) {
        if (corner.hasMatchPoint)
            parts << tr("Match point for %1").arg(corner.name);
    }
    parts << scene.verdict << scene.spokenProgress << scene.forfeit << scene.tell;
    parts.removeAll(QString());
    setAccessibleName(scene.bet.throws > 0 ? scene.bet.count : scene.roundCounter);
    const QString news = parts.join(". "_L1);
    const QString standing = scene.bet.isOn ? scene.bet.note : scene.standing;
    setAccessibleDescription(standing.isEmpty() ? news : news + ". "_L1 + standing);

    const bool isTransient =
        m_presenter.phase() == Presenter::Phase::Pumping
        || (m_presenter.pace() == Presenter::Pace::Racing && !scene.isFinished);
    if (isTransient || m_announced == news)
        return;
    m_announced = news;
    announce(this, news);
}

} // namespace jokenpo
