#include "benchmarks/figures.h"
#include "bots/registry.h"
#include "bots/table/table_bot.h"
#include "game_files/game_file.h"

#include <malloc.h>

using namespace jokenpo;
using namespace jokenpo::test;

namespace {

double heapBytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// A bot playing a random opponent, whose moves reach every row of the bot's tables.
class RandomMatch
{
public:
    RandomMatch(const char *id, Variant variant, int rounds)
        : m_variant(variant)
    {
        const double before = heapBytes();
        m_bot = findBot(id)->create({variant});
        play(rounds);
        m_bytes = heapBytes() - before;
    }

    void play(int rounds)
    {
        for (int round = 0; round < rounds; ++round)
            m_bot->observe(m_bot->choose(m_rng), m_rng.pick(movesOf(m_variant)));
    }

    [[nodiscard]] double bytes() const { return m_bytes; }

private:
    Variant m_variant;
    std::unique_ptr<Bot> m_bot;
    Rng m_rng{1};
    double m_bytes = 0;
};

bool costStaysConstant(const char *id, Variant variant)
{
    // Builds the static tables first, so that they do not count toward the memory measured below.
    const RandomMatch warmUp(id, variant, 1);
    RandomMatch early(id, variant, 10'000);
    RandomMatch late(id, variant, 10'000);
    const double before = heapBytes();
    late.play(90'000);
    const double growth = heapBytes() - before;
    const QByteArray name =
        QByteArray(id) + ' ' + variantId(variant) + ", round 100,000 over 10,000: ";
    const bool isAsFast =
        report((name + "time").constData(),
               timeRatio([&] { late.play(1000); }, [&] { early.play(1000); }), 1.1);
    return report((name + "memory").constData(), 1 + growth / late.bytes(), 1.01) && isAsFast;
}

/// A round as a match plays it: seeding, choosing and observing.
void playRounds(SeededBot &bot, std::span<const Move> opponent)
{
    for (const Move move : opponent)
        bot.observe({{bot.nextMove(), move}});
}

bool tablesCostLittle(Variant variant)
{
    Rng rng(1);
    std::vector<Move> opponent(2'000'000);
    std::ranges::generate(opponent, [&] { return rng.pick(movesOf(variant)); });
    SeededBot random(findBot("random")->create({variant}), Seat::One, 1);
    double worst = 0;
    for (const Cue cue : allCues) {
        SeededBot table(std::make_unique<TableBot>(BotTable::uniform({variant, cue})), Seat::One,
                        1);
        worst = std::max(worst, timeRatio([&] { playRounds(table, opponent); },
                                          [&] { playRounds(random, opponent); }));
    }
    const QByteArray name =
        QByteArray("A table bot's round over Random's, worst cue, ") + variantId(variant);
    return report(name.constData(), worst, 2);
}

bool readsInLinearTime()
{
    const auto fileOf = [](int rounds) {
        QByteArray text = "game,round,player,opponent\n";
        for (int row = 0; row < rounds; ++row)
            text += QByteArray::number(row / 300) + ',' + QByteArray::number(row % 300)
                    + ",rock,paper\n";
        return text;
    };
    const QByteArray small = fileOf(500'000);
    const QByteArray large = fileOf(5'000'000);
    return report("Reading 5 million rounds over half a million",
                  timeRatio([&] { GameFile::parse(large); }, [&] { GameFile::parse(small); }), 13);
}

} // namespace

int main()
{
    bool holds = true;
    for (const Variant variant : allVariants)
        holds = tablesCostLittle(variant) && holds;
    holds = readsInLinearTime() && holds;
    for (const char *id : {"mind-reader", "champion"}) {
        for (const Variant variant : allVariants)
            holds = costStaysConstant(id, variant) && holds;
    }
    return holds ? 0 : 1;
}
