#include "ui/tournament/owners_dialog.h"

#include "text/player_name.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace jokenpo {

OwnersDialog::OwnersDialog(const UnknownLayout &layout, QWidget *parent)
    : QDialog(parent)
{
    auto *form = new QFormLayout;
    QMap<QString, QLineEdit *> fields;
    for (const auto [part, students] : layout.owners.asKeyValueRange()) {
        auto *field = new QLineEdit(students.join("; "_L1));
        field->setObjectName("owner-"_L1 + part);
        field->setPlaceholderText(tr("Nobody's: leave it out"));
        field->setAccessibleName(part);
        QLabel *label = makeLabel();
        label->setText(fontMetrics().elidedText(part, Qt::ElideMiddle, heightOfLines(22)));
        form->addRow(label, field);
        label->setBuddy(nullptr); // A buddy would make an & in the name a shortcut.
        fields[part] = field;
    }

    QLabel *intro = makeParagraph();
    intro->setText(
        tr("The names in '%1' do not say whose each file is. Type a student's name beside each of "
           "their files. For a file that several use, put a semicolon between their names.")
            .arg(QDir(layout.source).dirName()));
    QVBoxLayout *column = makeColumn(gutter, {intro, {makeScrolling(form), 1}});
    QPushButton *add = Dialogs::setUpForm(this, tr("Whose files are these?"), column, tr("Add"));
    resize(QSize(heightOfLines(40), heightOfLines(10 + 2.4 * static_cast<double>(fields.size())))
               .boundedTo(parent->size()));

    const auto typed = [fields] {
        Owners owners;
        for (const auto [part, field] : fields.asKeyValueRange()) {
            for (const QString &name : field->text().split(u';')) {
                if (!tidyName(name).isEmpty() && !owners.value(part).contains(tidyName(name)))
                    owners[part] << tidyName(name);
            }
        }
        return owners;
    };
    for (const QLineEdit *field : std::as_const(fields))
        connect(field, &QLineEdit::textChanged, add, [=] { add->setEnabled(!typed().isEmpty()); });
    connect(this, &QDialog::accepted, this, [this, typed] { emit answered(typed()); });
}

} // namespace jokenpo
