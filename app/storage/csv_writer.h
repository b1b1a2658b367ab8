#pragma once

#include <QString>

class QIODevice;

namespace jokenpo {

/// Writes UTF-8 CSV, with a decimal point in every locale.
class CsvWriter
{
public:
    explicit CsvWriter(QIODevice &device);

    /// Words of our own, such as ids, which need no quoting.
    CsvWriter &word(QByteArrayView word);

    /// Anybody's text. What a spreadsheet would take for a formula gets a leading apostrophe.
    CsvWriter &text(const QString &text);

    CsvWriter &number(qint64 value);
    CsvWriter &decimal(double value);

    /// With enough digits that a small one does not round to 0.
    CsvWriter &probability(double value);
    void endRow();

private:
    QIODevice &m_device;
    QByteArray m_row;
};

} // namespace jokenpo
