#pragma once

#include <QAbstractButton>

namespace jokenpo {

/// The "Is it cheating?" button, which also says whether the bot has sealed its move. It is checked
/// while the fairness panel is open.
class SealButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit SealButton(QWidget *parent = nullptr);

    /// Pass an empty code when no move is sealed.
    void setCode(const QString &code);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QString status() const;
    void describe();

    QString m_code;
    QIcon m_lock;
};

} // namespace jokenpo
