#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace jokenpo {

/// One line of a weight file: a name, a colon and numbers. Lines that start with # are comments.
struct WeightLine
{
    std::string name;
    std::span<float> values;
};

/// Reads the numbers in `text` into each line's `values`. Throws std::invalid_argument unless the
/// text has exactly these lines, in this order.
void readWeights(std::string_view text, const std::vector<WeightLine> &lines);

std::string writeWeights(const std::vector<WeightLine> &lines);

} // namespace jokenpo
