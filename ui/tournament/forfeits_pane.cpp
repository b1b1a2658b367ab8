#include "ui/tournament/forfeits_pane.h"

#include "tournament/report.h"

#include <QPlainTextEdit>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace jokenpo {

void listForfeits(QPlainTextEdit &pane, const std::vector<Standing> &rows, const QStringList &names)
{
    QString text;
    QList<std::pair<qsizetype, qsizetype>> bold;
    for (const Standing &row : rows) {
        const QString note = StandingsText::forfeitNote(row, names);
        if (note.isEmpty())
            continue;
        text += text.isEmpty() ? QString() : u"\n\n"_s;
        const qsizetype start = text.size() + note.indexOf(names[row.entrant]);
        bold.emplace_back(start, start + names[row.entrant].size());
        text += note;
    }
    if (text == pane.toPlainText())
        return;

    const int place = pane.verticalScrollBar()->value();
    pane.clear();
    QTextCursor cursor(pane.document());
    QTextCharFormat name;
    name.setFontWeight(QFont::Bold);
    qsizetype written = 0;
    for (const auto &[start, end] : std::as_const(bold)) {
        cursor.insertText(text.mid(written, start - written), {});
        cursor.insertText(text.mid(start, end - start), name);
        written = end;
    }
    cursor.insertText(text.mid(written), {});
    pane.moveCursor(QTextCursor::Start);
    pane.verticalScrollBar()->setValue(place);
}

} // namespace jokenpo
