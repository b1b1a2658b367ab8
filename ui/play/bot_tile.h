#pragma once

#include "ui/art/face_painter.h"

#include <QAbstractButton>

namespace jokenpo {

/// A bot to choose, shown by its face. It is checked only through setChecked().
class BotTile : public QAbstractButton
{
    Q_OBJECT

public:
    /// A large tile also shows its tag and description.
    enum class Size : std::uint8_t { Small, Large };

    BotTile(const QString &objectName, const Face &face, Size size);

    /// All plain text. `tag` is a word or two, such as "Level 1".
    void setTexts(const QString &name, const QString &tag, const QString &description);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Face m_face;
    Size m_size;
    QString m_name;
    QString m_tag;
    QString m_description;
};

} // namespace jokenpo
