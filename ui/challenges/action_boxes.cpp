#include "ui/challenges/action_boxes.h"

#include "challenges/rule_levels.h"
#include "model/challenges/rule_text.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QStyle>

using namespace Qt::StringLiterals;

namespace jokenpo {

ActionBoxes::ActionBoxes(const QString &name, QWidget *parent)
    : QWidget(parent)
    , m_opening(makeLabel())
    , m_kind(makeGapBox(name + "Kind"_L1))
    , m_source(makeGapBox(name + "Source"_L1))
{
    setTextScale(m_opening, sentenceScale);
    setLayout(makeWrappingRow(6, {m_opening, m_kind, m_source, Stretch{1}}));
    setFocusProxy(m_kind);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ActionBoxes::showSource);
    showSource();
}

void ActionBoxes::display(const QString &opening, int level)
{
    QStringList kinds;
    for (int index = 0; index <= static_cast<int>(Action::Kind::WhatLosesTo); ++index)
        kinds << RuleText::kind(static_cast<Action::Kind>(index));
    QStringList sources;
    for (const Action::Source source : sourcesAt(level))
        sources << RuleText::source(source);
    m_opening->setText(opening);
    m_kind->setLabels(kinds);
    m_source->setLabels(sources);
    m_kind->setPurpose(opening);
    m_source->setPurpose(tr("Which move"));
}

std::optional<Action> ActionBoxes::action() const
{
    if (m_kind->currentIndex() < 0)
        return std::nullopt;
    const Action fixed{static_cast<Action::Kind>(m_kind->currentIndex())};
    if (!fixed.hasSource())
        return fixed;
    if (m_source->currentIndex() < 0)
        return std::nullopt;
    return Action{fixed.kind, static_cast<Action::Source>(m_source->currentIndex())};
}

void ActionBoxes::setAction(const std::optional<Action> &action)
{
    m_source->setCurrentIndex(action && action->hasSource() ? static_cast<int>(action->source)
                                                            : -1);
    m_kind->setCurrentIndex(action ? static_cast<int>(action->kind) : -1);
}

void ActionBoxes::lock(bool locksKind, bool locksSource)
{
    m_kind->setEnabled(!locksKind);
    m_source->setEnabled(!locksSource);
}

void ActionBoxes::setSource(Action::Source source)
{
    m_source->setCurrentIndex(static_cast<int>(source));
}

void ActionBoxes::showSource()
{
    m_source->setVisible(m_kind->currentIndex() >= static_cast<int>(Action::Kind::SameAs));
}

ChoiceBox *makeGapBox(const QString &objectName)
{
    auto *box = new ChoiceBox(objectName);
    keepTranslated(box, [box] { box->setPlaceholderText(ActionBoxes::tr("choose")); });
    const auto restyle = [box] {
        setStyleRole(box, box->currentIndex() < 0 ? "gap" : "filledGap");
        box->style()->polish(box);
    };
    QObject::connect(box, &QComboBox::currentIndexChanged, box, restyle);
    restyle();
    return box;
}

} // namespace jokenpo
