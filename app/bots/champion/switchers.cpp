#include "bots/champion/switchers.h"

#include "bots/champion/methods.h"

namespace jokenpo::champion {
namespace {

using Kind = Method::Kind;
using Keep = Scorekeeping::Kind;

bool isMarkov(const Method &method)
{
    const Context &context = method.context;
    return method.kind == Kind::Count && (method.setting == 0 || method.setting == 1)
           && context.from.ago == 0 && !context.delayed && context.moves < 5;
}

/// A fixed move, the last one or the commonest.
bool isSimple(const Method &method)
{
    return method.kind == Kind::Fixed || (isMarkov(method) && method.context == Context{});
}

bool matchesAllHistory(const Method &method)
{
    return method.kind == Kind::Longest && method.setting > 100;
}

bool matchesOrIsSimple(const Method &method)
{
    return method.kind == Kind::Longest || isSimple(method);
}

bool countsPlainly(const Method &method)
{
    return (isMarkov(method) && method.setting == 1) || method.kind == Kind::Window
           || method.kind == Kind::Faded || method.kind == Kind::AllLongest;
}

/// A set of strategies that a switching opponent might have.
struct Repertoire
{
    bool (*includes)(const Method &);
    std::vector<Bench> benches;
    bool secondGuesses = true;
};

League::Rules leagueOf(const Repertoire &repertoire)
{
    League::Rules rules{.secondGuesses = repertoire.secondGuesses};
    for (const Bench bench : repertoire.benches) {
        for (int seat = 0; seat < panelSize; ++seat) {
            if (repertoire.includes(methods()[seat]))
                rules.members.push_back({bench, seat});
        }
    }
    // clang-format off
    rules.keepers = {
        {Keep::Fading, 0.8F, 3}, {Keep::Fading, 0.9F, 0.7F}, {Keep::Fading, 0.93F, 2},
        {Keep::Fading, 0.98F, 1.5F}, {Keep::Fading, 1, 1}, {Keep::Wins, 1, 1.5F},
        {Keep::Window, 10, 2}, {Keep::Window, 30, 1.5F}, {Keep::Window, 50, 1.5F},
        {Keep::Unbeaten, 1, 2},
    };
    // clang-format on
    return rules;
}

/// Those who switch between the switchers in seats `first` up to `end`.
League::Rules leagueOfSwitchers(int first, int end, League::Rules rules)
{
    for (int seat = first; seat < end; ++seat)
        rules.members.push_back({Bench::Switchers, seat});
    return rules;
}

std::vector<League::Rules> allLeagues()
{
    using enum Bench;
    const std::vector<Repertoire> repertoires{
        {matchesAllHistory, {MirrorCounter, Likeliest}},
        {matchesOrIsSimple, {MirrorCounter, Likeliest}},
        {isSimple, {MirrorCounter, Likeliest}},
        {isMarkov, {MirrorCounter, Likeliest}},
        {countsPlainly, {MirrorBestReply}, false},
    };
    const League::Rules withinOne{.secondGuesses = false,
                                  .keepers = {{Keep::Fading, 0.95F}, {Keep::Fading, 1}}};
    const League::Rules acrossAll{.secondGuesses = false,
                                  .keepers = {{Keep::Fading, 0.8F},
                                              {Keep::Fading, 0.95F},
                                              {Keep::Fading, 0.95F, 0.4F},
                                              {Keep::Fading, 1}}};

    std::vector<League::Rules> leagues;
    int seats = 0;
    const auto add = [&](League::Rules rules) {
        seats += static_cast<int>(rules.keepers.size());
        leagues.push_back(std::move(rules));
    };
    for (const Repertoire &repertoire : repertoires) {
        const int first = seats;
        add(leagueOf(repertoire));
        add(leagueOfSwitchers(first, seats, withinOne));
    }
    add(leagueOfSwitchers(0, seats, acrossAll));
    return leagues;
}

} // namespace

const std::vector<League::Rules> &switcherLeagues()
{
    static const std::vector<League::Rules> leagues = allLeagues();
    return leagues;
}

} // namespace jokenpo::champion
