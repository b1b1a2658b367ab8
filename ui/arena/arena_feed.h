#pragma once

#include "ui/arena/scene.h"

namespace jokenpo {

/// All that the arena's QML knows of the model: the current scene, and cues to start moving.
class ArenaFeed : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("ArenaView provides it.")
    Q_PROPERTY(jokenpo::Scene scene READ scene NOTIFY sceneChanged)
    Q_PROPERTY(int pumpTime READ pumpTime CONSTANT)
    Q_PROPERTY(int actTime READ actTime CONSTANT)

public:
    explicit ArenaFeed(const Presenter &presenter, QObject *parent = nullptr);

    [[nodiscard]] const Scene &scene() const { return m_scene; }

    /// In milliseconds.
    static int pumpTime();
    static int actTime();

    /// Which people have a move in for the coming round. The moves themselves never come here.
    void setReady(PerSeat<bool> ready);

    /// Rebuilds the scene, as a new language needs.
    void refresh();

signals:
    void sceneChanged();
    void throwStarted();
    void handsOpened();

private:
    const Presenter &m_presenter;
    PerSeat<bool> m_ready;
    Scene m_scene;
};

} // namespace jokenpo
