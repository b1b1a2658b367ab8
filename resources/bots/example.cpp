// An example bot: it starts at random, then plays what would have beaten the opponent's last move.
//
//     g++ example.cpp -o my_bot && jokenpo-cli check my_bot

#include <array>
#include <iostream>
#include <random>
#include <sstream>
#include <string>

namespace {

// Returns a move that beats `move`. It works for Lizard & Spock too.
std::string counterTo(const std::string &move)
{
    if (move == "rock" || move == "spock")
        return "paper";
    return move == "paper" ? "scissors" : "rock";
}

// Reads the seed from the settings that follow "match", such as "rounds=300 seed=123".
unsigned long seedIn(std::istream &settings)
{
    for (std::string setting; settings >> setting;) {
        if (setting.substr(0, setting.find('=')) == "seed")
            return std::stoul(setting.substr(setting.find('=') + 1));
    }
    return 0;
}

} // namespace

int main()
{
    // Flush after every write. Otherwise the answer stays in a buffer and the bot times out.
    std::cout << std::unitbuf;

    std::string next;
    for (std::string line; std::getline(std::cin, line) && line != "quit";) {
        std::istringstream words(line);
        std::string command;
        words >> command;
        if (command == "rps") {
            std::cout << "ready C++ example\n";
        } else if (command == "match") {
            const std::array<const char *, 3> openings{"rock", "paper", "scissors"};
            next = openings.at(std::mt19937(seedIn(words))() % openings.size());
        } else if (command == "move") {
            std::cout << next + '\n';
        } else if (command == "result") {
            std::string own;
            std::string opponent;
            words >> own >> opponent;
            next = counterTo(opponent);
        }
    }
}
