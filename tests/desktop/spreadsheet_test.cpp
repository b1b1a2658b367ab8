#include "game_files/csv_writer.h"
#include "history/history_csv.h"
#include "history/history_store.h"
#include "support/history.h"
#include "support/processes.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "tournament/report.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>
#include <QUrl>
#include <QUuid>
#include <QXmlStreamReader>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// A cell holds a double or a string. Any other kind, such as a date or a formula, is a QByteArray.
using SheetRow = QVariantList;

QVariant readSheetCell(QXmlStreamReader &xml)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    const QStringView type = attributes.value("office:value-type"_L1);
    QString text;
    while (xml.readNextStartElement())
        text += xml.readElementText(QXmlStreamReader::IncludeChildElements);
    if (attributes.hasAttribute("table:formula"_L1))
        return QByteArray("formula " + text.toUtf8());
    if (type == "float"_L1)
        return attributes.value("office:value"_L1).toDouble();
    if (type.isEmpty() || type == "string"_L1)
        return text;
    return QByteArray(type.toUtf8() + ' ' + text.toUtf8());
}

/// A flat OpenDocument spreadsheet, whose first row has the headings.
class Sheet
{
public:
    explicit Sheet(const QString &path)
    {
        QXmlStreamReader xml(readFile(path));
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == "table-row"_L1) {
                m_rows.emplace_back();
            } else if (xml.name() == "table-cell"_L1) {
                const int copies =
                    xml.attributes().value("table:number-columns-repeated"_L1).toInt();
                m_rows.back() << SheetRow(std::max(copies, 1), readSheetCell(xml));
            }
        }
    }

    [[nodiscard]] qsizetype rowCount() const { return m_rows.size() - 1; }

    [[nodiscard]] QVariant cell(qsizetype row, const char *heading) const
    {
        return m_rows.at(row + 1).value(m_rows.front().indexOf(QString::fromLatin1(heading)));
    }

    /// Rows are padded to one length, so a split cell leaves a column without a heading.
    [[nodiscard]] bool hasHeadingsForAllColumns() const
    {
        return !m_rows.front().contains(QString());
    }

private:
    QList<SheetRow> m_rows;
};

/// The text of a cell, without the apostrophe that protects it.
QVariant unprotected(const QVariant &cell)
{
    const bool isProtected =
        cell.typeId() == QMetaType::QString && cell.toString().startsWith(u'\'');
    return isProtected ? cell.toString().sliced(1) : cell;
}

} // namespace

/// Opens each export in LibreOffice, and looks at the cells.
class SpreadsheetTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT("soffice");
        markChildProcesses();
        playTournament();
        HistoryStore store(m_folder.path(u"history.sqlite"_s));
        fillHistory(store);

        for (const CsvStyle style : {CsvStyle::EnglishSheet, CsvStyle::PortugueseSheet}) {
            CsvWriter::save(pathOf(u"history.csv"_s, style), style,
                            [&](CsvWriter &csv) { HistoryCsv::write(store, csv); });
            CsvWriter::save(pathOf(u"standings.csv"_s, style), style, [&](CsvWriter &csv) {
                writeStandingsCsv(csv, m_plan, m_played.standings, m_names);
            });
            CsvWriter::save(pathOf(u"rounds.csv"_s, style), style, [&](CsvWriter &csv) {
                writeRoundsCsv(csv, m_played.archive(m_plan), m_names);
            });
            CsvWriter::save(pathOf(u"chances.csv"_s, style), style, [](CsvWriter &csv) {
                csv.word("chance").endRow();
                for (const double chance : chances)
                    csv.probability(chance).endRow();
            });
        }
    }

    void everyCellIsWhatWasWritten_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QList<CsvStyle>>("styles");
        // The options are the separators, the quote, UTF-8, the first line, the columns' formats,
        // the language, "format quoted field as text" and "detect special numbers". The defaults
        // are those of the Text Import dialog, which a headless LibreOffice does not apply itself.
        const QList<CsvStyle> both{CsvStyle::EnglishSheet, CsvStyle::PortugueseSheet};
        for (const char *name : {"en_US", "pt_BR"}) {
            const QString locale = QString::fromLatin1(name);
            QTest::addRow("%s, defaults", name)
                << locale << u"44/59/9,34,76,1,,0,false,false"_s << both;
            QTest::addRow("%s, commas, dates detected", name)
                << locale << u"44,34,76,1,,0,false,true"_s << both.first(1);
            QTest::addRow("%s, semicolons, dates detected", name)
                << locale << u"59,34,76,1,,0,false,true"_s << both.last(1);
        }
    }

    void everyCellIsWhatWasWritten()
    {
        QFETCH(const QString, locale);
        QFETCH(const QString, options);
        QFETCH(const QList<CsvStyle>, styles);
        const Sandbox opened;
        QStringList arguments{u"--headless"_s,
                              u"-env:UserInstallation="_s
                                  + QUrl::fromLocalFile(m_folder.path(locale)).toString(),
                              u"--infilter=CSV:"_s + options,
                              u"--convert-to"_s,
                              u"fods"_s,
                              u"--outdir"_s,
                              opened.path()};
        for (const CsvStyle style : styles) {
            for (const QString &name :
                 {u"history.csv"_s, u"standings.csv"_s, u"rounds.csv"_s, u"chances.csv"_s})
                arguments << pathOf(name, style);
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"LC_ALL"_s, locale + u".UTF-8"_s);
        environment.insert(u"HOME"_s, m_folder.path());
        environment.remove(u"LANGUAGE"_s);
        QProcess office;
        office.setProcessEnvironment(environment);
        office.start(u"soffice"_s, arguments);
        QVERIFY(office.waitForFinished(-1));
        QVERIFY2(office.exitCode() == 0, office.readAllStandardError().constData());

        for (const CsvStyle style : styles) {
            const auto sheet = [&](const QString &name) {
                return Sheet(opened.path(nameOf(name, style)));
            };
            m_isPortugueseFile = style == CsvStyle::PortugueseSheet;
            m_isSameLanguage = m_isPortugueseFile == (locale == "pt_BR"_L1);
            verifyHistory(sheet(u"history.fods"_s));
            verifyStandings(sheet(u"standings.fods"_s));
            verifyRounds(sheet(u"rounds.fods"_s));
            verifyChances(sheet(u"chances.fods"_s));
        }
    }

private:
    /// As `analyze` writes them.
    static constexpr std::array chances{0.125, 0.5, 0.333333333, 1.5e-05};

    static QString nameOf(const QString &name, CsvStyle style)
    {
        return (style == CsvStyle::PortugueseSheet ? u"pt-"_s : u"en-"_s) + name;
    }

    [[nodiscard]] QString pathOf(const QString &name, CsvStyle style) const
    {
        return m_folder.path(nameOf(name, style));
    }

    void playTournament()
    {
        m_plan = planOf({dataPath(u"../../resources/bots/sore-loser.jokenpo"_s),
                         mockBot("exits.py"), u"random"_s, u"cycle"_s, u"rock"_s, u"copycat"_s});
        m_plan.rules.variant = Variant::Spock; // The table bot's.
        m_plan.rules.count = 3;
        m_plan.games = 4; // Enough for a margin.
        m_played = runToEnd(m_plan, 1);
    }

    /// A match of one round for each name, against a table bot.
    void fillHistory(HistoryStore &store)
    {
        for (const QString &name : m_names) {
            StoredMatch stored =
                storedMatch(PlayerRef::person(name), m_plan.entrants.front(), u"R", u"P");
            stored.info.seed = std::numeric_limits<Seed>::max();
            stored.info.id = u"12345678901234567890"_s + QString::number(m_history.size());
            store.merge({stored});
            m_history.push_back(stored);
        }
    }

    /// In a spreadsheet of the other language a fraction stays text, and is never another number.
    void verifyFraction(const QVariant &cell, double expected, double precision) const
    {
        QCOMPARE(cell.typeId(), m_isSameLanguage ? QMetaType::Double : QMetaType::QString);
        QString digits = cell.toString();
        QCOMPARE(digits.contains(u','), m_isPortugueseFile && !m_isSameLanguage);
        QCOMPARE_LE(std::abs(digits.replace(u',', u'.').toDouble() - expected), precision);
    }

    static void verifyText(const QVariant &cell, const QString &expected)
    {
        QCOMPARE(unprotected(cell), QVariant(expected));
        QCOMPARE(cell.typeId(), QMetaType::QString);
    }

    static void verifyNumber(const QVariant &cell, qint64 expected)
    {
        QCOMPARE(cell, QVariant(expected));
        QCOMPARE(cell.typeId(), QMetaType::Double);
    }

    void verifyHistory(const Sheet &sheet) const
    {
        QVERIFY(sheet.hasHeadingsForAllColumns());
        QCOMPARE(sheet.rowCount(), std::ssize(m_history));
        for (qsizetype row = 0; const StoredMatch &stored : m_history) {
            verifyNumber(sheet.cell(row, "game"), row + 1);
            verifyText(sheet.cell(row, "player_name"), stored.info.players[Seat::One].name());
            verifyText(sheet.cell(row, "opponent_bot"), stored.info.players[Seat::Two].toText());
            verifyText(sheet.cell(row, "seed"), u"s18446744073709551615"_s);
            verifyText(sheet.cell(row, "match_id"), stored.info.id);
            verifyNumber(sheet.cell(row, "bot_revision"), stored.info.revision);
            ++row;
        }
    }

    void verifyStandings(const Sheet &sheet) const
    {
        constexpr double lastDecimal = 1e-4;
        QVERIFY(sheet.hasHeadingsForAllColumns());
        QCOMPARE(sheet.rowCount(), m_plan.size());
        for (qsizetype row = 0; const Standing &standing : m_played.standings.ranked()) {
            verifyNumber(sheet.cell(row, "rank"), standing.rank);
            verifyText(sheet.cell(row, "name"), m_names[standing.entrant]);
            verifyNumber(sheet.cell(row, "points"), standing.points);
            verifyNumber(sheet.cell(row, "forfeits"), standing.forfeits);
            verifyFraction(sheet.cell(row, "points_per_round"), standing.pointsPerRound,
                           lastDecimal);
            verifyFraction(sheet.cell(row, "margin_95"), standing.margin.value_or(-1), lastDecimal);
            verifyText(sheet.cell(row, "bot"), m_plan.entrants[standing.entrant].dataName());
            ++row;
        }
    }

    void verifyRounds(const Sheet &sheet) const
    {
        QVERIFY(sheet.hasHeadingsForAllColumns());
        QVERIFY(sheet.cell(0, "player_bot").toString().startsWith("table:{"_L1));
        qsizetype row = 0;
        for (const MatchRecord &record : m_played.records) {
            const auto &[one, two] = record.pairing.entrants.values;
            for (qint64 round = 1; round <= std::ssize(record.moves); ++round, ++row) {
                QCOMPARE_LT(row, sheet.rowCount());
                verifyNumber(sheet.cell(row, "round"), round);
                verifyText(sheet.cell(row, "player_name"), m_names[one]);
                verifyText(sheet.cell(row, "opponent_name"), m_names[two]);
                verifyText(sheet.cell(row, "player_bot"), m_plan.entrants[one].toText());
                verifyNumber(sheet.cell(row, "count"), m_plan.rules.count);
                verifyText(sheet.cell(row, "player_forfeit"),
                           Fault::toText(record.sides[Seat::One].fault));
                QVERIFY(!QUuid(unprotected(sheet.cell(row, "match_id")).toString()).isNull());
            }
        }
        QCOMPARE(sheet.rowCount(), row);
    }

    void verifyChances(const Sheet &sheet) const
    {
        QCOMPARE(sheet.rowCount(), std::ssize(chances));
        for (qsizetype row = 0; const double chance : chances)
            verifyFraction(sheet.cell(row++, "chance"), chance, chance * 1e-9);
    }

    /// The tournament's entrants have the first of these.
    const QStringList m_names{u"=1+1"_s,
                              u"007"_s,
                              u"1/2"_s,
                              u"João Conceição ✊"_s,
                              u"Silva, Ana"_s,
                              u"a;b \"c\""_s,
                              u"1e5"_s,
                              u"-3"_s,
                              u"50%"_s,
                              u"R$ 5"_s,
                              u"12:30"_s,
                              u"TRUE"_s,
                              u"verdadeiro"_s,
                              u"'t Hart"_s,
                              u"1 jan"_s,
                              u"March 5"_s,
                              u"Maio 2026"_s,
                              u"5 março"_s,
                              u"3 pm"_s,
                              u"Jan 5, 2026"_s,
                              u"2026-12-26T10:00"_s,
                              u"Friday, March 5"_s,
                              u"Bot 7"_s};
    Sandbox m_folder;
    Plan m_plan;
    Played m_played;
    std::vector<StoredMatch> m_history;
    bool m_isPortugueseFile = false;
    bool m_isSameLanguage = false;
};

REGISTER_TEST(SpreadsheetTest)
#include "spreadsheet_test.moc"
