#include "ui/tournament/code_dialog.h"

#include "external/bot_files.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QDirIterator>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

QString withLineNumbers(const QString &code)
{
    QStringList lines = code.split(u'\n');
    for (int number = 0; QString & line : lines)
        line.prepend(u"%1  "_s.arg(++number, 3));
    return lines.join(u'\n');
}

} // namespace

CodeDialog::CodeDialog(const QList<PlayerRef> &students, QWidget *parent)
    : QDialog(parent)
{
    QHBoxLayout *panes = makeRow(gutter);
    for (const PlayerRef &student : students)
        panes->addLayout(makePane(*student.submission()), 1);
    Dialogs::setUpForm(this, tr("Submission"), panes, {});
    resize(QSize(heightOfLines(62) * static_cast<int>(students.size()), heightOfLines(42))
               .boundedTo(parent->size() * 0.95));
}

QLayout *CodeDialog::makePane(const Submission &submission)
{
    QStringList files;
    for (QDirIterator next(submission.folder, QDir::Files, QDirIterator::Subdirectories);
         next.hasNext();)
        files << QDir(submission.folder).relativeFilePath(next.next());
    files.sort();

    QLabel *name = makeParagraph("heading");
    name->setText(submission.student);
    auto *choice = new ChoiceBox(u"codeFile"_s);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setPurpose(tr("File"));
    choice->setLabels(files);
    QPlainTextEdit *code = makeTextPane(u"code"_s);
    code->setAccessibleName(submission.student);
    code->setLineWrapMode(QPlainTextEdit::NoWrap);
    code->document()->setDefaultFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

    // The copy of the submission keeps its folder in existence.
    const auto show = [=] {
        constexpr qsizetype maxShown = 100'000;
        const QString text = sourceTextOf(submission.folder + u'/' + choice->currentText());
        if (text.contains(QChar::Null) || text.startsWith("%PDF"_L1))
            code->setPlainText(tr("This file is not text. Open it from the download."));
        else
            code->setPlainText(withLineNumbers(text.left(maxShown))
                               + (text.size() > maxShown ? u"\n[…]"_s : QString()));
    };
    choice->setCurrentIndex(std::max(
        0, static_cast<int>(files.indexOf(submission.file.isEmpty() ? submission.candidates.value(0)
                                                                    : submission.file))));
    connect(choice, &QComboBox::currentIndexChanged, code, show);
    show();

    return makeColumn(6, {name, choice, {code, 1}});
}

} // namespace jokenpo
