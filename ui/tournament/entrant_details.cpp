#include "ui/tournament/entrant_details.h"

#include "model/tournament/entrant_list_model.h"
#include "ui/tournament/code_dialog.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

EntrantDetails::EntrantDetails(EntrantListModel &entrants, QWidget *parent)
    : QWidget(parent)
    , m_entrants(entrants)
    , m_findings(makeTextPane(u"entrantProblem"_s))
    , m_fileLabel(makeLabel())
    , m_file(new ChoiceBox(u"entrantFile"_s))
    , m_read(makeButton(u"readCode"_s, "small"))
    , m_accept(makeButton(u"gradeAnyway"_s, "small"))
    , m_takeBack(makeButton(u"takeBack"_s, "small"))
{
    m_fileLabel->setBuddy(m_file);
    m_file->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    applyOnZoom(this, [this] { m_findings->setFixedHeight(heightOfLines(6)); });

    QHBoxLayout *file = makeRow(8, {m_fileLabel, {m_file, 1}});
    QHBoxLayout *buttons = makeWrappingRow(6, {m_read, m_accept, m_takeBack, Stretch{}});
    setLayout(makeColumn(6, {m_findings, file, buttons}));

    const auto pick = [this](const QString &candidate) {
        m_entrants.pickFile(m_row, candidate);
        emit fileChanged();
    };
    connect(m_file, &QComboBox::activated, this,
            [=, this](int index) { pick(m_file->itemText(index)); });
    connect(m_accept, &QPushButton::clicked, this, [=, this] {
        pick(m_entrants.index(m_row).data(EntrantListModel::fileRole).toString());
    });
    connect(m_takeBack, &QPushButton::clicked, this, [this] {
        m_entrants.takeBack(m_row);
        emit fileChanged();
    });
    connect(m_read, &QPushButton::clicked, this,
            [this] { (new CodeDialog(m_entrants.toRead(m_row), window()))->open(); });
    keepTranslated(this, [this] {
        m_findings->setAccessibleName(tr("Findings"));
        m_fileLabel->setText(tr("File that plays"));
        m_file->setPurpose(m_fileLabel->text());
        m_file->setPlaceholderText(tr("Pick a file…"));
        m_read->setText(tr("Read the code…"));
        m_accept->setText(tr("Grade it anyway"));
        m_takeBack->setText(tr("Take back the resubmission"));
    });
}

void EntrantDetails::display(const QModelIndex &entrant)
{
    m_row = entrant.row();
    const QStringList findings = entrant.data(EntrantListModel::detailsRole).toStringList();
    const QString text = entrant.data().toString() + u'\n' + findings.join(u'\n');
    m_findings->setVisible(!findings.isEmpty());
    if (text != m_findings->toPlainText())
        m_findings->setPlainText(text);

    const QString file = entrant.data(EntrantListModel::fileRole).toString();
    const QStringList candidates = entrant.data(EntrantListModel::candidatesRole).toStringList();
    const bool hasChoice = !candidates.isEmpty() && candidates != QStringList{file};
    m_fileLabel->setVisible(hasChoice);
    m_file->setVisible(hasChoice);
    m_file->setLabels(candidates);
    m_file->setCurrentIndex(static_cast<int>(candidates.indexOf(file)));

    const bool canRead = entrant.isValid() && !m_entrants.toRead(m_row).isEmpty();
    m_read->setVisible(canRead);
    m_accept->setVisible(canRead && m_entrants.awaitsDecision(m_row));
    m_takeBack->setVisible(canRead && m_entrants.canTakeBack(m_row));
    setVisible(canRead || !findings.isEmpty());
}

} // namespace jokenpo
