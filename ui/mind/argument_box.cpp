#include "ui/mind/argument_box.h"

#include "model/mind/mind_text.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ArgumentBox::ArgumentBox(const ForecastModel &mind, QWidget *parent)
    : QFrame(parent)
    , m_mind(mind)
    , m_lowerRow(makeRow(2))
    , m_claim(makeParagraph("heading"))
    , m_support(makeParagraph())
    , m_clues(makeButton(u"allClues"_s, "link"))
{
    setStyleRole(this, "inset");
    m_claim->setObjectName(u"reason"_s);
    m_support->setObjectName(u"reasonSupport"_s);
    m_support->setAlignment(Qt::AlignTop);
    m_clues->setCheckable(true);

    m_lowerRow->addWidget(m_support, 1);
    addLink(m_clues);
    QVBoxLayout *column = makeColumn(2);
    column->addWidget(m_claim);
    column->addLayout(m_lowerRow, 1);
    setLayout(column);
    setMargins(column, {10, 6, 6, 6});

    connect(m_clues, &QPushButton::toggled, this, &ArgumentBox::refresh);
    connect(m_clues, &QPushButton::toggled, this, &ArgumentBox::wantsCluesChanged);
    connect(&mind, &ForecastModel::changed, this, &ArgumentBox::refresh);
    keepTranslated(this, [this] { refresh(); });
}

bool ArgumentBox::wantsClues() const
{
    return m_clues->isChecked() && std::holds_alternative<Reasons>(m_mind.explanation().evidence);
}

void ArgumentBox::addLink(QPushButton *link)
{
    setTextScale(link, 0.92);
    m_lowerRow->addWidget(link, 0, Qt::AlignBottom);
}

void ArgumentBox::refresh()
{
    const MindText::Argument argument = MindText(m_mind).argument();
    m_claim->setText(argument.claim);
    m_support->setText(argument.support);
    m_clues->setText(m_clues->isChecked() ? tr("‹ Charts") : tr("All my clues ›"));
    m_clues->setVisible(std::holds_alternative<Reasons>(m_mind.explanation().evidence));
}

} // namespace jokenpo
