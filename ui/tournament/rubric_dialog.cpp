#include "ui/tournament/rubric_dialog.h"

#include "model/tournament/tournament_setup.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// Takes a point or a comma for the decimal mark. Qt would drop the other one, and read 0.5 as 5.
class WeightBox : public QDoubleSpinBox
{
public:
    QValidator::State validate(QString &text, int &position) const override
    {
        text.replace(u',', u'.').replace(u'.', locale().decimalPoint());
        return QDoubleSpinBox::validate(text, position);
    }
};

} // namespace

RubricDialog::RubricDialog(TournamentSetup &setup, QWidget *parent)
    : QDialog(parent)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(gutter);
    QList<QDoubleSpinBox *> boxes;
    const QStringList keys = Rubric::allKeys();
    const Rubric current = setup.rubric();
    const auto rows = static_cast<int>(keys.size() + 1) / 2;
    for (int index = 0; index < keys.size(); ++index) {
        const auto line = std::ranges::find(current.lines, keys[index], &Rubric::Line::key);
        QDoubleSpinBox *box = boxes.emplace_back(new WeightBox);
        box->setObjectName("weight-"_L1 + keys[index]);
        box->setMaximum(Rubric::maxWeight);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setAlignment(Qt::AlignRight);
        box->setValue(line == current.lines.end() ? 0 : line->weight);
        QLabel *label = makeLabel();
        label->setText(Rubric::describe(keys[index]));
        label->setBuddy(box);
        grid->addWidget(label, index % rows, index / rows * 2);
        grid->addWidget(box, index % rows, index / rows * 2 + 1);
    }
    const auto edited = [=] {
        Rubric rubric;
        for (qsizetype index = 0; index < keys.size(); ++index) {
            if (boxes[index]->value() > 0)
                rubric.lines << Rubric::Line{keys[index], boxes[index]->value()};
        }
        return rubric;
    };

    QLabel *intro = makeParagraph("muted");
    intro->setText(tr("The points for each line. To beat a bot is to lead by more than luck could, "
                      "in %L1 rounds with fixed seeds. Only the rank depends on the classmates.")
                       .arg(Rubric::rounds));
    QLabel *total = makeLabel(u"rubricTotal"_s, "heading");
    QVBoxLayout *column = makeColumn(gutter, {intro, grid, total});
    QPushButton *save = Dialogs::setUpForm(this, tr("Rubric"), column, tr("Save"));

    const auto showTotal = [=] {
        total->setText(tr("Total: %1").arg(Rubric::pointsText(edited().total())));
        save->setEnabled(edited().total() > 0);
    };
    for (const QDoubleSpinBox *box : std::as_const(boxes))
        connect(box, &QDoubleSpinBox::valueChanged, this, showTotal);
    connect(this, &QDialog::accepted, &setup, [=, &setup] { setup.setRubric(edited()); });
    showTotal();
}

} // namespace jokenpo
