#pragma once

#include "text/language.h"

#include <QFile>
#include <QStringList>

namespace jokenpo::cli {

/// Results go to standard output; progress and warnings to standard error.
class Console
{
public:
    Console();

    void setLanguage(Language language) { m_translator.install(language); }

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
    Translator m_translator;
    QFile m_output;
    QFile m_errors;
    bool m_isOpen;
    qsizetype m_barLength = 0;
};

} // namespace jokenpo::cli
