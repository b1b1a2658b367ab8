#include "bots/forecasting/weight_file.h"

#include <iomanip>
#include <sstream>
#include <stdexcept>

namespace jokenpo {
namespace {

bool readLine(const std::string &text, const WeightLine &line)
{
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    std::string name;
    std::getline(stream, name, ':');
    for (float &value : line.values)
        stream >> value;
    std::string rest;
    return name == line.name && stream && !(stream >> rest);
}

} // namespace

void readWeights(std::string_view text, const std::vector<WeightLine> &lines)
{
    std::istringstream stream{std::string(text)};
    auto expected = lines.begin();
    for (std::string line; std::getline(stream, line);) {
        if (line.empty() || line.starts_with('#'))
            continue;
        if (expected == lines.end() || !readLine(line, *expected))
            throw std::invalid_argument("These weights do not fit the model: " + line);
        ++expected;
    }
    if (expected != lines.end())
        throw std::invalid_argument("These weights are missing: " + expected->name);
}

std::string writeWeights(const std::vector<WeightLine> &lines)
{
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    stream << std::fixed << std::setprecision(4);
    for (const WeightLine &line : lines) {
        stream << line.name << ':';
        for (const float value : line.values)
            stream << ' ' << value;
        stream << '\n';
    }
    return stream.str();
}

} // namespace jokenpo
