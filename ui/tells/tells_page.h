#pragma once

#include "model/history/tells_report.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

class SegmentedControl;

/// Shows one or two reports, and saves one as a picture.
class TellsPage : public QWidget
{
    Q_OBJECT

public:
    explicit TellsPage(QWidget *parent = nullptr);

    void display(std::vector<TellsReport> reports);

signals:
    void closed();

private:
    [[nodiscard]] const TellsReport &current() const;
    [[nodiscard]] std::unique_ptr<QWidget> makeView() const;
    void savePicture(const QString &path);
    void refresh();

    std::vector<TellsReport> m_reports;
    QLabel *m_title;
    QLabel *m_status;
    SegmentedControl *m_chooser;
    QPushButton *m_figures;
    std::unique_ptr<QWidget> m_sheet; ///< After the reports, so that it goes before them.
};

} // namespace jokenpo
