#include "src/input/recorded.hpp"

#include "src/input/rows.hpp"

namespace knightgraph {

std::vector<std::int64_t> recorded_numbers(const Record& record, std::string_view key) {
    const Value* value = record.find(key);
    const std::string text = value == nullptr || value->is_null() ? "" : to_json(*value);
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : split(text, "[], x\"")) {
        numbers.push_back(rows::whole_number(word).value_or(-1));  // Some programs write 8 as 8.0.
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
