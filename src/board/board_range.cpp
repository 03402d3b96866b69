#include <knightgraph/board_range.hpp>

#include <fmt/format.h>

#include <knightgraph/error.hpp>
#include <knightgraph/text.hpp>

#include "src/board/size_text.hpp"

namespace knightgraph {
namespace {

struct SizeRange {
    Coordinate first;
    Coordinate last;
    Coordinate step;

    [[nodiscard]] Coordinate choices() const { return (last - first) / step + 1; }
};

SizeRange parse_size_range(std::string_view part, std::string_view whole) {
    const std::size_t dots = part.find("..");
    const std::size_t colon = part.find(':', dots);
    const auto step =
        colon == std::string_view::npos ? 1 : parse_integer(trim(part.substr(colon + 1)));
    part = part.substr(0, colon);
    const auto first = parse_integer(trim(part.substr(0, dots)));
    const auto last =
        dots == std::string_view::npos ? first : parse_integer(trim(part.substr(dots + 2)));
    if (!first || !last || !step) {
        throw InputError(
            quote(whole) +
            " is not a range of boards; write one such as 3..20, 3x4..40, 3x4..40:2 or 3..8x3..8");
    }
    if (*first > *last) {
        throw InputError(fmt::format("the range {}..{} runs backwards; write {}..{}", *first, *last,
                                     *last, *first));
    }
    if (*first < 1) {
        throw InputError(quote(whole) +
                         " holds a board with no squares; every size must be at least 1");
    }
    if (*step < 1) {
        throw InputError(quote(whole) + " has a step below 1; write one such as 3x4..40:2");
    }
    return {*first, *last, *step};
}

}  // namespace

bool looks_like_range(std::string_view text) {
    const std::string normal = join(size_parts(text), "");
    return normal.find_first_not_of("0123456789 -+.:") == std::string::npos &&
           normal.find_first_of("0123456789") != std::string::npos &&
           normal.find("..") != std::string::npos;
}

std::vector<Board> parse_board_range(std::string_view text) {
    std::vector<SizeRange> ranges;
    std::size_t count = 1;
    for (const std::string& part : size_parts(text)) {
        ranges.push_back(parse_size_range(part, text));
        const auto choices = static_cast<std::uint64_t>(ranges.back().choices());
        if (choices > max_range_boards / count) {
            throw TooLargeError(fmt::format("the range {} holds more than {} boards; split it",
                                            quote(text), max_range_boards));
        }
        count *= choices;
    }
    std::vector<Board> boards;
    for (std::size_t index = 0; index < count; ++index) {
        std::vector<Coordinate> sizes(ranges.size());
        auto rest = static_cast<Coordinate>(index);
        for (std::size_t axis = ranges.size(); axis-- > 0;) {
            const Coordinate choices = ranges[axis].choices();
            sizes[axis] = ranges[axis].first + rest % choices * ranges[axis].step;
            rest /= choices;
        }
        if (sizes.size() == 1) {
            sizes.push_back(sizes.front());
        }
        boards.emplace_back(std::move(sizes));
    }
    return boards;
}

}  // namespace knightgraph
