#pragma once

#include <QScrollArea>

class QStackedWidget;

namespace jokenpo {

/// Lets the current page fill the window, and scrolls it only if it cannot shrink that far.
/// QScrollArea's own resizing would scroll for the preferred size of the largest page, shown or
/// not.
class PageScroller : public QScrollArea
{
    Q_OBJECT

public:
    explicit PageScroller(QWidget *parent);
    ~PageScroller() override;

    [[nodiscard]] QStackedWidget *pages() const { return m_pages; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    [[nodiscard]] QWidget *currentView() const;
    void fitPage();
    void followFocus();

    QStackedWidget *m_pages;
    const QWidget *m_view = nullptr;
};

} // namespace jokenpo
