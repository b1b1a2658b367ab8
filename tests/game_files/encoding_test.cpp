#include "game_files/reading.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "text/language.h"

#include <QStringEncoder>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class EncodingTest : public QObject
{
    Q_OBJECT

    Translator m_translator;

private slots:
    void initTestCase() { m_translator.install(Language::English); }

    void onlyANameThatCannotBeDecodedNeedsTheEncoding()
    {
        const Sandbox folder;
        const auto read = [&](const QByteArray &bytes, const QByteArray &encoding = "UTF-8") {
            const GameFile file =
                GameFile::read(folder.write(u"a.csv"_s, bytes), {.encoding = encoding});
            return lettersOf(file) + u' ' + namesOf(file) + doubtsIn(file);
        };
        QCOMPARE(read(u"Adversário;Você;nota\npapel;pedra;ótimo"_s.toLatin1()), u"RP "_s);
        QCOMPARE(read(u"Nº da rodada;Jogador;PC\n2;pedra;papel\n1;papel;papel"_s.toLatin1()),
                 u"PP RP "_s);
        QCOMPARE(read("you,cpu\n\x93rock\x94,paper\xa0\n\x96,rock"), u"RP "_s);
        for (const QString &text :
             {u"sessão,you,cpu\nmanhã,rock,paper"_s, u"Duração,you,cpu\n1,rock,paper"_s})
            QVERIFY(read(text.toLatin1()).contains(u"--encoding"));
        QVERIFY(refusalOf([&] {
                    read(u"you,cpu\nrock,paper\nnão,rock"_s.toLatin1());
                }).advice.contains(u"--encoding"));
        for (const QString &text :
             {u"name,you,cpu\nJoão,rock,paper"_s, u"João,cpu\nrock,paper"_s}) {
            QVERIFY(refusalOf([&] { read(text.toLatin1()); }).advice.contains(u"--encoding"));
            QVERIFY(read(text.toLatin1(), "ISO-8859-1").startsWith(u"RP João/"));
            QVERIFY(read("\xEF\xBB\xBF" + text.toUtf8(), "ISO-8859-1").startsWith(u"RP João/"));
        }
        const QByteArray wide =
            QStringEncoder(QStringConverter::Utf16LE).encode(u"you,cpu\nrock,paper");
        QVERIFY(refusalOf([&] { read(wide); }).advice.contains(u"--encoding"));
        QCOMPARE(read(wide, "UTF-16LE"), u"RP "_s);
    }
};

REGISTER_TEST(EncodingTest)
#include "encoding_test.moc"
