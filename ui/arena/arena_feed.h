#pragma once

#include "ui/arena/scene.h"

#include <functional>

namespace jokenpo {

/// The only link from the model to the arena's QML. It provides the current scene, and signals that
/// tell QML when to start an animation.
class ArenaFeed : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("ArenaView provides it.")
    Q_PROPERTY(jokenpo::Scene scene READ scene NOTIFY sceneChanged)
    Q_PROPERTY(int pumpTime READ pumpTime CONSTANT)
    Q_PROPERTY(int actTime READ actTime CONSTANT)

public:
    /// `mind` gives the speech bubble, and may be null.
    ArenaFeed(const Presenter &presenter, const ForecastModel *mind, QObject *parent = nullptr);

    [[nodiscard]] const Scene &scene() const { return m_scene; }

    /// Durations in milliseconds: of the fists pumping before the hands open, and of the winner's
    /// animation afterwards.
    static int pumpTime();
    static int actTime();

    /// Sets which people have already chosen a move for the next round. The moves are not passed
    /// in, so the arena cannot reveal them.
    void setReady(PerSeat<bool> ready);

    /// `amend` is given each new scene, to add what only the page knows. Call refresh() when that
    /// changes.
    void setAmendment(std::function<void(Scene &)> amend);

    /// Rebuilds the scene from the presenter. Call it when the language changes.
    void refresh();

signals:
    void sceneChanged();
    void begun();
    void throwStarted();
    void handsOpened();

private:
    const Presenter &m_presenter;
    const ForecastModel *m_mind;
    PerSeat<bool> m_ready;
    std::function<void(Scene &)> m_amend;
    Scene m_scene;
};

} // namespace jokenpo
