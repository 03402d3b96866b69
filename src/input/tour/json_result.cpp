// The JSON that our commands print, as `verify` and a highlight read it.

#include "src/input/json_input.hpp"
#include "src/input/tour/forms.hpp"

namespace knightgraph::rows::tour_input {
namespace {

std::string other_board(JsonResult& result, const Target& target) {
    const auto* named = result.field<Record>("board");
    if (named == nullptr || named->find("sizes") == nullptr) {
        return result.field<std::monostate>("board") != nullptr && target.board != nullptr
                   ? "a graph with no board"
                   : "";
    }
    const auto listed = [&](std::string_view key, std::string_view separator) {
        const std::string text = named->find(key) != nullptr ? to_json(named->at(key)) : "";
        Numbers numbers;
        for (const auto word : split(std::string_view(text).substr(0, 200), "[], \"")) {
            numbers.push_back(whole_number(word).value_or(0));
        }
        return fmt::format("{}", fmt::join(numbers, separator));
    };
    const std::string sizes =
        target.board != nullptr ? target.board->sizes_text() : "a graph with none";
    if (listed("sizes", "x") != sizes) {
        return fmt::format("the {} board, not {}",
                           named->at("sizes").is_null() ? "infinite" : listed("sizes", "x"), sizes);
    }
    // A graph file that is no piece's does not say how its board is glued.
    const bool has_twist = !listed("twist", ",").empty();
    if ((target.graph == nullptr || target.graph->has_piece()) &&
        (listed("wrap", ",") != fmt::format("{}", fmt::join(target.board->wrapped_axes(), ",")) ||
         has_twist != target.board->has_twist())) {
        return fmt::format("a board that wraps differently, with{} a twist",
                           has_twist ? "" : "out");
    }
    auto& [holes, fault] = result.lists["board/holes"];
    std::ranges::sort(holes);
    return fault.empty() && std::ranges::equal(holes, target.board->holes())
               ? ""
               : "a board with other holes";
}

}  // namespace

void JsonResult::Listed::add(const Value& item, const Target& target) {
    if (!fault.empty()) {
        return;
    }
    const auto* name = item.get_if<std::string>();
    const auto* parts = item.get_if<List>();
    Numbers coordinates;
    for (const Value& part : parts != nullptr ? std::span(*parts) : std::span<const Value>()) {
        const auto* plain = part.get_if<std::int64_t>();
        const auto whole = plain != nullptr ? *plain : whole_number(unquoted(to_json(part)));
        append_if(whole.has_value(), coordinates, whole.value_or(0));
    }
    Square square(parts != nullptr && parts->size() == coordinates.size() ? coordinates
                                                                          : Numbers());
    const Cell cell =
        parts != nullptr ? no_cell : target.find_id(name != nullptr ? *name : to_json(item));
    try {
        square = name != nullptr && cell == no_cell && target.board != nullptr
                     ? Square::parse(*name)
                     : square;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is named below.
    }
    target.hold(2 * sizeof(Cell));
    if (cell != no_cell || (target.board != nullptr && target.board->contains(square))) {
        cells.push_back(cell != no_cell ? cell : target.board->cell_of(square));
    } else if (target.board == nullptr) {
        fault = quote(to_json(item)) + ", which is no id of the graph";
    } else if (target.board->in_bounds(square)) {
        fault = square.name() + ", which is a hole";
    } else if (item.get_if<std::int64_t>() != nullptr) {
        fault = "numbers in place of squares";
    } else {
        fault = fmt::format(
            "{}, which is not {}on the {} board",
            square.dimension() - 1 < Board::max_dimension ? square.to_string()
                                                          : quote(to_json(item)),
            square.dimension() > 0 ? "" : "a square such as [2, 1] or \"b3\", and so not ",
            target.board->sizes_text());
    }
}

JsonResult::JsonResult(std::string_view text, std::string_view what, const Target& target) {
    const Board box = target.board != nullptr ? target.board->without_holes() : Board({1, 1});
    const Target whole{target.budget, nullptr, &box};
    JsonStreams streams;
    for (const char* key :
         {"tour", "path", "partial", "squares", "obstacle/squares", "board/holes"}) {
        streams[key] = [&list = lists[key], &on = *key == 'b' ? whole : target](const Value& item) {
            list.add(item, on);
        };
    }
    record = parse_json(text, what, target.budget, streams).get<Record>();
    made_for = other_board(*this, target);
    const auto* piece = field<std::string>("piece");
    if (piece != nullptr && target.graph != nullptr && target.graph->has_piece()) {
        try {
            piece = Piece::parse(*piece) == target.graph->piece() ? nullptr : piece;
        } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is another, then.
        }
        made_for += piece == nullptr
                        ? ""
                        : fmt::format("{}the piece {}, not {}", made_for.empty() ? "" : ", and ",
                                      quote(*piece), target.graph->piece().name());
    }
}

bool is_json_object(std::string_view text) {
    const std::string_view inside = trim(text).starts_with('{') ? trim(trim(text).substr(1)) : "?";
    const std::size_t key_end = inside.starts_with('"') ? inside.find('"', 1) : npos;
    return inside == "}" || (key_end != npos && trim(inside.substr(key_end + 1)).starts_with(':'));
}

}  // namespace knightgraph::rows::tour_input
