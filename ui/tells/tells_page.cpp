#include "ui/tells/tells_page.h"

#include "model/result.h"
#include "platform/save_file.h"
#include "text/quality_text.h"
#include "ui/tells/tells_sheet.h"
#include "ui/tells/tells_summary.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QBuffer>
#include <QDir>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// "Your tells · 300 rounds in 1 game".
QString headingOf(const TellsReport &report)
{
    return report.title() + u" · "_s
           + QualityText::sampleSize(report.log().rounds(), report.log().games());
}

/// A view under its title, at a fixed size that suits a slide.
QImage pictureOf(const TellsReport &report, std::unique_ptr<QWidget> view)
{
    constexpr QSize size(1280, 720);
    constexpr int sharpness = 2;

    QWidget page;
    QLabel *title = makeParagraph();
    title->setText(headingOf(report));
    setTextScale(title, 1.5, QFont::Bold);
    auto *column = new QVBoxLayout(&page);
    column->setContentsMargins(gutter, gutter, gutter, gutter);
    addItems(column, {title, {view.release(), 1}});
    page.setAttribute(Qt::WA_DontShowOnScreen);
    page.setAttribute(Qt::WA_QuitOnClose, false);
    page.setFixedSize(size);
    page.show();

    QImage image(size * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    page.render(&image);
    return image;
}

} // namespace

TellsPage::TellsPage(QWidget *parent)
    : QWidget(parent)
    , m_title(new ElidedLabel(u"tellsTitle"_s))
    , m_status(makeParagraph(u"tellsStatus"_s, "muted"))
    , m_chooser(new SegmentedControl(u"reportChooser"_s, 2))
    , m_figures(makeButton(u"tellsFigures"_s))
{
    QPushButton *back = makeEscapeButton(u"closeTells"_s);
    QPushButton *save = makeButton(u"savePicture"_s);
    setFocusProxy(back);
    setTextScale(m_title, 1.25, QFont::Bold);
    applyOnZoom(this, [this] { m_chooser->setMaximumWidth(heightOfLines(24)); });

    QHBoxLayout *header = makeRow(gutter, {back, {m_title, 1}, m_chooser, m_figures, save});
    m_figures->setCheckable(true);
    setLayout(makeColumn(8, {header, m_status}));

    connect(back, &QPushButton::clicked, this, &TellsPage::closed);
    connect(m_chooser, &SegmentedControl::chosen, this, &TellsPage::refresh);
    connect(m_figures, &QPushButton::clicked, this, &TellsPage::refresh);
    connect(save, &QPushButton::clicked, this, [this] {
        Dialogs::savePicture(this, tr("tells.png"),
                             [this](const QString &path) { savePicture(path); });
    });
    keepTranslated(this, [=, this] {
        back->setText(tr("Back"));
        save->setText(tr("Save as a picture…"));
        refresh();
    });
}

void TellsPage::display(std::vector<TellsReport> reports)
{
    m_sheet.reset();
    m_reports = std::move(reports);
    m_chooser->setCurrent(0);
    m_figures->setChecked(false);
    refresh();
}

const TellsReport &TellsPage::current() const
{
    return m_chooser->current() == 1 ? m_reports.back() : m_reports.front();
}

std::unique_ptr<QWidget> TellsPage::makeView() const
{
    if (m_figures->isChecked())
        return std::make_unique<TellsSheet>(current());
    return std::make_unique<TellsSummary>(current());
}

void TellsPage::savePicture(const QString &path)
{
    const Result<> saved = attempt([&] {
        QBuffer png;
        pictureOf(current(), makeView()).save(&png, "PNG");
        saveFile(path, png.data());
    });
    showText(m_status,
             saved ? tr("Saved '%1'.").arg(QDir::toNativeSeparators(path)) : saved.error().message);
    announce(this, m_status->text());
}

void TellsPage::refresh()
{
    if (m_reports.empty())
        return;
    showText(m_status, current().warning());
    m_chooser->setLabels({m_reports.front().caption(), m_reports.back().caption()});
    m_chooser->setVisible(m_reports.size() > 1);
    m_title->setText(headingOf(current()));
    m_figures->setText(m_figures->isChecked() ? tr("Show the tells") : tr("Show the numbers"));
    m_sheet = makeView();
    static_cast<QVBoxLayout *>(layout())->addWidget(m_sheet.get(), 1);
}

} // namespace jokenpo
