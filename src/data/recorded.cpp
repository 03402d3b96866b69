#include "src/data/recorded.hpp"

#include <cmath>

#include <knightgraph/text.hpp>

#include "src/core/text/real.hpp"

namespace knightgraph {

std::vector<std::int64_t> recorded_numbers(const Record& record, std::string_view key) {
    const Value* value = record.find(key);
    const std::string text = value == nullptr || value->is_null() ? "" : to_json(*value);
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : split(text, "[], x\"")) {
        const double number = parse_real(word).value_or(-1);  // Other programs rewrite 8 as 8.0.
        const bool is_whole = number == std::floor(number) && std::abs(number) < 1e18;
        numbers.push_back(is_whole ? std::llround(number) : -1);
    }
    return numbers;
}

std::optional<Piece> recorded_piece(const Record& record) {
    const Value* value = record.find("piece");
    if (value == nullptr) {
        return std::nullopt;
    }
    try {
        const auto* name = value->get_if<std::string>();
        return Piece::parse(name != nullptr ? *name : to_json(*value));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace knightgraph
