#pragma once

#include <QImage>
#include <QWidget>

namespace jokenpo {

/// A text as a QR code, as large as the widget allows. It is black on white in every theme, since
/// not all cameras read the reverse.
class QrCode : public QWidget
{
public:
    explicit QrCode(QWidget *parent = nullptr);

    /// With no text it shows nothing.
    void setText(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_modules; ///< One pixel each, with the margin that readers need.
};

} // namespace jokenpo
