#include "ui/tells/tells_page.h"

#include "model/result.h"
#include "platform/save_file.h"
#include "ui/tells/tells_sheet.h"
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

TellsPage::TellsPage(QWidget *parent)
    : QWidget(parent)
    , m_title(new ElidedLabel)
    , m_status(makeParagraph("muted"))
    , m_chooser(new SegmentedControl(2))
{
    QPushButton *back = makeEscapeButton(u"closeTells"_s);
    QPushButton *save = makeButton(u"savePicture"_s);
    setFocusProxy(back);
    m_status->setObjectName(u"tellsStatus"_s);
    m_title->setObjectName(u"tellsTitle"_s);
    setTextScale(m_title, 1.25, QFont::Bold);
    m_chooser->setObjectName(u"reportChooser"_s);
    applyOnZoom(this, [this] { m_chooser->setMaximumWidth(heightOfLines(24)); });

    QHBoxLayout *header = makeRow(gutter);
    header->addWidget(back);
    header->addWidget(m_title, 1);
    header->addWidget(m_chooser);
    header->addWidget(save);
    QVBoxLayout *column = makeColumn(8);
    column->addLayout(header);
    column->addWidget(m_status);
    setLayout(column);

    connect(back, &QPushButton::clicked, this, &TellsPage::closed);
    connect(m_chooser, &SegmentedControl::chosen, this, &TellsPage::refresh);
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
    refresh();
}

const TellsReport &TellsPage::current() const
{
    return m_chooser->current() == 1 ? m_reports.back() : m_reports.front();
}

void TellsPage::savePicture(const QString &path)
{
    const Result<> saved = attempt([&] {
        QBuffer png;
        TellsSheet::picture(current()).save(&png, "PNG");
        saveFile(path, png.data());
    });
    m_status->setText(saved ? tr("Saved '%1'.").arg(QDir::toNativeSeparators(path))
                            : saved.error().message);
    m_status->show();
    announce(this, m_status->text());
}

void TellsPage::refresh()
{
    if (m_reports.empty())
        return;
    m_status->setText(current().warning());
    m_status->setVisible(!current().warning().isEmpty());
    m_chooser->setLabels({m_reports.front().caption(), m_reports.back().caption()});
    m_chooser->setVisible(m_reports.size() > 1);
    m_title->setText(TellsSheet::heading(current()));
    m_sheet = std::make_unique<TellsSheet>(current());
    static_cast<QVBoxLayout *>(layout())->addWidget(m_sheet.get(), 1);
}

} // namespace jokenpo
