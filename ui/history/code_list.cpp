#include "ui/history/code_list.h"

#include "model/history/importer.h"
#include "text/words.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/toggle_switch.h"

#include <QFormLayout>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace jokenpo {

CodeList::CodeList(Importer &importer, QWidget *parent)
    : QWidget(parent)
    , m_importer(importer)
    , m_form(new QFormLayout)
    , m_skip(new ToggleSwitch(u"skipUnknown"_s))
{
    m_skip->setText(tr("Skip rounds with unknown words"));
    m_form->setContentsMargins({});
    setLayout(makeColumn(6, {makeTitle([] { return tr("What the codes stand for"); }),
                             m_skip,
                             {makeScrolling(m_form, this), 1}}));
    connect(m_skip, &QCheckBox::clicked, &importer, &Importer::setSkipsUnknownWords);
    connect(&importer, &Importer::changed, this, &CodeList::refresh);
    refresh();
}

/// The rows are kept from one reading to the next, because one of them has the focus.
void CodeList::refresh()
{
    constexpr int maxLabelWidth = 8; // In lines of text.
    const QStringList &codes = m_importer.codes();
    for (; m_boxes.size() > codes.size(); m_boxes.removeLast())
        m_form->removeRow(m_boxes.back());
    while (m_boxes.size() < codes.size())
        addRow();

    bool hasUnknown = false;
    for (qsizetype index = 0; index < codes.size(); ++index) {
        ChoiceBox *box = m_boxes[index];
        const MoveCell meaning = m_importer.preview().layout.words.read(codes[index].toUtf8());
        const int known = meaning.move ? static_cast<int>(*meaning.move) : box->count() - 1;
        box->setCurrentIndex(meaning.isUnknown ? -1 : known);
        box->setPurpose(tr("“%1” stands for").arg(codes[index]));
        qobject_cast<QLabel *>(m_form->labelForField(box))
            ->setText(u"“%1”"_s.arg(fontMetrics().elidedText(codes[index], Qt::ElideRight,
                                                             heightOfLines(maxLabelWidth))));
        hasUnknown = hasUnknown || meaning.isUnknown;
    }
    m_skip->setChecked(m_importer.skipsUnknownWords());
    m_skip->setEnabled(hasUnknown || m_skip->isChecked());
    setVisible(!codes.isEmpty() || m_skip->isChecked());
}

void CodeList::addRow()
{
    QStringList meanings;
    for (const Move move : allMoves)
        meanings << Words::moveName(move);
    meanings << tr("No move: skip the round");

    const qsizetype row = m_boxes.size();
    auto *box = new ChoiceBox(u"code%1"_s.arg(row + 1));
    box->setPlaceholderText(tr("Unknown"));
    box->setLabels(meanings);
    m_form->addRow(makeLabel(), box);
    setTabOrder(m_boxes.isEmpty() ? static_cast<QWidget *>(m_skip) : m_boxes.back(), box);
    m_boxes << box;
    connect(box, &QComboBox::activated, this, [this, row](int index) {
        m_importer.defineCode(m_importer.codes().value(row), index < std::ssize(allMoves)
                                                                 ? std::optional(allMoves.at(index))
                                                                 : std::nullopt);
    });
}

} // namespace jokenpo
