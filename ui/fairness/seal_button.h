#pragma once

#include <QAbstractButton>

namespace jokenpo {

/// The code of the bot's sealed move, under the question that it answers. It is checked while the
/// answer is on show.
class SealButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit SealButton(QWidget *parent = nullptr);

    /// Empty while no move is sealed.
    void setCode(const QString &code);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QFont codeFont() const;
    void describe();

    QString m_code;
    QIcon m_lock;
};

} // namespace jokenpo
