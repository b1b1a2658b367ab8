#pragma once

#include "text/language.h"

#include <QFile>
#include <QStringList>

namespace jokenpo::cli {

/// Results go to standard output; progress and warnings to standard error.
///
/// Names and logs come from students, and a terminal obeys control characters. So whatever is
/// written has them spelt out, as in \u001b, which JSON reads back. New lines and tabs pass.
class Console
{
public:
    Console();

    void setLanguage(Language language) { m_translator.install(language); }

    /// Also spells out new lines and tabs, for text that must not pose as a line of ours.
    static QString oneLine(const QString &text);

    /// Each write must hold whole UTF-8 characters.
    QIODevice &output() { return m_output; }
    void print(const QString &line);

    /// Rows of cells in aligned columns. Those in `textColumns` align left, and the rest right.
    void printTable(const QList<QStringList> &rows, const QList<int> &textColumns);

    void warn(const QString &line);

    /// Draws a bar if standard error is a terminal.
    void showProgress(qint64 done, qint64 total);
    void clearProgress();

    /// False if some of the output could not be written.
    bool flush();
    [[nodiscard]] QString outputError() const { return m_output.errorString(); }

private:
    class EscapingFile : public QFile
    {
    protected:
        qint64 writeData(const char *data, qint64 size) override;
    };

    Translator m_translator;
    EscapingFile m_output;
    QFile m_errors;
    bool m_isOpen;
    qsizetype m_barLength = 0;
};

} // namespace jokenpo::cli
