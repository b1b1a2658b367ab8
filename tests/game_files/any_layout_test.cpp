#include "core/rng.h"
#include "support/logged_games.h"
#include "support/test_registry.h"
#include "text/language.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// Writes random games in a random one of the supported layouts, under headings that the reader may
/// or may not know.
class LayoutWriter
{
public:
    explicit LayoutWriter(Seed seed)
        : m_rng(seed)
        , m_shape(m_rng.pick(std::array{Shape::RowPerRound, Shape::RowPerPlayer, Shape::Labelled}))
        , m_words(
              pick(u"rock paper scissors|Pedra Papel Tesoura|PIEDRA PAPEL TIJERA"_s).split(u' '))
        , m_separator(m_shape == Shape::Labelled
                          ? m_rng.pick(std::array{u" | "_s, u", "_s, u"\n"_s})
                          : m_rng.pick(std::array{u","_s, u";"_s, u"\t"_s}))
    {
        chooseColumns();
        const QStringList people = u"Ana Bia Caio Duda Eva Fabi"_s.split(u' ');
        truth.games.resize(1 + m_rng.below(3));
        for (qsizetype index = 0; LoggedGame & game : truth.games) {
            game.rounds.resize(4 + m_rng.below(6));
            for (PerSeat<Move> &moves : game.rounds)
                moves = {m_rng.pick(movesOf(Variant::Classic)),
                         m_rng.pick(movesOf(Variant::Classic))};
            if (has(Field::Name))
                game.names[Seat::One] = people[2 * index];
            if (m_shape == Shape::RowPerPlayer)
                game.names[Seat::Two] = people[2 * index + 1];
            ++index;
        }
    }

    GameFile truth;

    QByteArray write()
    {
        QStringList lines;
        if (m_shape != Shape::Labelled) {
            QStringList header;
            for (const auto &[field, heading] : m_columns)
                header << heading;
            lines << header.join(m_separator);
        }
        for (int game = 0; game < std::ssize(truth.games); ++game) {
            for (int round = 0; round < std::ssize(truth.games[game].rounds); ++round) {
                lines << line(game, round, Seat::One);
                if (m_shape == Shape::RowPerPlayer)
                    lines << line(game, round, Seat::Two);
            }
        }
        return lines.join(u'\n').toUtf8();
    }

private:
    enum class Shape : std::uint8_t { RowPerRound, RowPerPlayer, Labelled };
    enum class Field : std::uint8_t { Game, Round, Name, OwnMove, OtherMove, Initial, Score, Time };

    QString pick(const QString &options)
    {
        const QStringList all = options.split(u'|');
        return all[static_cast<qsizetype>(m_rng.below(all.size()))];
    }

    [[nodiscard]] bool has(Field field) const
    {
        return std::ranges::count(m_columns, field, &std::pair<Field, QString>::first) > 0;
    }

    void chooseColumns()
    {
        const auto maybe = [this](Field field, const QString &headings) {
            if (m_rng.below(2) == 0)
                m_columns.emplace_back(field, pick(headings));
        };
        maybe(Field::Game, u"game|match|Partida|set|session_id|mesa"_s);
        maybe(Field::Round, u"round|Rodada|trial|turn_no|vez|juego"_s);
        maybe(Field::Score, u"score|pontos|saldo"_s);
        maybe(Field::Time, u"time|reaction_ms|rt"_s);
        if (m_shape == Shape::RowPerPlayer) {
            m_columns.emplace_back(Field::Name, pick(u"player|player_id|nome"_s));
            m_columns.emplace_back(Field::OwnMove, pick(u"move|player_move|jogada|sinal"_s));
        } else {
            maybe(Field::Name, u"name|PlayerID|aluno_nome|username"_s);
            const QStringList moves =
                pick(
                    u"player/opponent|You/Computer|human_action/ai_action|jugada_j1/jugada_j2|m1x/m2x"_s)
                    .split(u'/');
            m_columns.emplace_back(Field::OwnMove, moves[0]);
            m_columns.emplace_back(Field::OtherMove, moves[1]);
            if (m_words.front() == "rock"_L1)
                maybe(Field::Initial, u"h_action|code"_s);
        }
        // Something has to tell the games apart.
        if (!has(Field::Game) && !has(Field::Round) && !has(Field::Name))
            m_columns.emplace_back(Field::Round, u"round"_s);
        for (std::size_t index = 1; index < m_columns.size(); ++index)
            std::swap(m_columns[index], m_columns[m_rng.below(index + 1)]);
    }

    QString line(int game, int round, Seat seat)
    {
        const PerSeat<Move> &moves = truth.games[game].rounds[round];
        const QString own = m_words[static_cast<int>(moves[seat])];
        m_score += payoff(Variant::Classic, moves[Seat::One], moves[Seat::Two]);
        const std::array cells{QString::number(game + 1),
                               QString::number(round + 1),
                               truth.games[game].names[seat],
                               own,
                               m_words[static_cast<int>(moves[Seat::Two])],
                               own.left(1).toUpper(),
                               QString::number(m_score),
                               QString::number(300 + m_rng.below(900))};
        QStringList fields;
        for (const auto &[field, heading] : m_columns) {
            const QString &cell = cells.at(static_cast<std::size_t>(field));
            fields << (m_shape == Shape::Labelled ? heading + ": "_L1 + cell : cell);
        }
        return fields.join(m_separator);
    }

    Rng m_rng;
    Shape m_shape;
    QStringList m_words;
    QString m_separator;
    std::vector<std::pair<Field, QString>> m_columns;
    int m_score = 0;
};

} // namespace

class AnyLayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void theReaderGivesTheGamesOrSaysThatItIsUnsure()
    {
        Translator translator;
        translator.install(Language::English);
        constexpr int files = 1500;
        int right = 0;
        int sure = 0;
        for (Seed seed = 0; seed < files; ++seed) {
            LayoutWriter writer(seed);
            const QByteArray text = writer.write();
            try {
                const GameFile file = GameFile::parse(text);
                const bool isRight = lettersOf(file) == lettersOf(writer.truth)
                                     && namesOf(file) == namesOf(writer.truth);
                const bool isSure = file.doubts.empty() && file.warnings.isEmpty();
                QVERIFY2(isRight || !isSure, qPrintable(lettersOf(file) + u' ' + namesOf(file)
                                                        + u'\n' + QString::fromUtf8(text)));
                right += isRight ? 1 : 0;
                sure += isSure ? 1 : 0;
            } catch (const Error &error) {
                QVERIFY(!error.message.isEmpty());
            }
        }
        // A reader that doubted or refused everything would pass the check above.
        qInfo("Of %d files, %d were read right, and %d with no doubt.", files, right, sure);
        QCOMPARE_GE(right, 0.8 * files);
        QCOMPARE_GE(sure, 0.4 * files);
    }
};

REGISTER_TEST(AnyLayoutTest)
#include "any_layout_test.moc"
