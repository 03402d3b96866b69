// The JSON that our commands print, as `verify` and a highlight read it.

#include "src/board/square_text.hpp"
#include "src/input/json_input.hpp"
#include "src/input/recorded.hpp"
#include "src/input/tour/forms.hpp"

namespace knightgraph::rows::tour_input {
namespace {

std::string other_board(const JsonResult& result, Reading& holes, const Target& target) {
    const auto* named = result.field<Record>("board");
    if (named == nullptr || named->find("sizes") == nullptr) {
        const bool has_none = result.field<std::monostate>("board") != nullptr;
        return has_none && target.board != nullptr ? "a graph with no board" : "";
    }
    Numbers sizes = recorded_numbers(*named, "sizes");
    if (target.board == nullptr || sizes != target.board->sizes()) {
        sizes.resize(std::min(sizes.size(), Board::max_dimension));
        const std::string theirs =
            sizes.empty() ? "infinite" : fmt::to_string(fmt::join(sizes, "x"));
        return "the " + theirs + " board, not " +
               (target.board != nullptr ? target.board->sizes_text() : "a graph with none");
    }
    // A graph file that is no piece's does not say how its board is glued.
    const bool has_twist = !recorded_numbers(*named, "twist").empty();
    if ((target.graph == nullptr || target.graph->has_piece()) &&
        (!std::ranges::equal(recorded_numbers(*named, "wrap"), target.board->wrapped_axes(),
                             std::equal_to<Cell>()) ||
         has_twist != target.board->has_twist())) {
        return fmt::format("a board that wraps differently, with{} a twist",
                           has_twist ? "" : "out");
    }
    std::ranges::sort(holes.cells);
    return std::ranges::equal(holes.cells, target.board->holes()) ? "" : "a board with other holes";
}

/// None unless the item is a list of whole numbers, or a square's name.
Square square_of(const Value& item) {
    if (const auto* name = item.get_if<std::string>()) {
        return try_parse_square(*name).value_or(Square());
    }
    Numbers coordinates;
    const auto* parts = item.get_if<List>();
    for (const Value& part : parts != nullptr ? std::span(*parts) : std::span<const Value>()) {
        const auto* plain = part.get_if<std::int64_t>();
        const auto whole = plain != nullptr ? *plain : whole_number(unquoted(to_json(part)));
        if (!whole) {
            return {};
        }
        coordinates.push_back(*whole);
    }
    return Square(std::move(coordinates));
}

}  // namespace

void Reading::add_item(const Value& item) {
    if (!stray.empty()) {
        return;
    }
    target->hold(2 * sizeof(Cell));
    const auto* name = item.get_if<std::string>();
    const std::string id = name != nullptr ? *name : target->has_ids() ? to_json(item) : "";
    if (target->board == nullptr || target->find_id(id) != no_cell) {
        add_id(id);
    } else if (const Square square = square_of(item);
               square.dimension() == target->board->dimension()) {
        add_square(square, name != nullptr);
    } else {
        add_stray(quote(to_json(item)), "not the name or the coordinates of a square");
    }
}

JsonResult::JsonResult(std::string_view text, std::string_view what, const Target& target) {
    const Board box = target.board != nullptr ? target.board->without_holes() : Board({1, 1});
    const Target whole{target.budget, nullptr, &box};
    Reading holes{&whole};
    JsonStreams streams{{"board/holes", [&](const Value& item) { holes.add_item(item); }}};
    for (const char* key : {"tour", "path", "partial", "squares", "obstacle/squares"}) {
        streams[key] = std::bind_front(&Reading::add_item, &(lists[key] = {&target}));
    }
    record = parse_json(text, what, target.budget, streams).get<Record>();
    made_for = other_board(*this, holes, target);
    const auto* piece = field<std::string>("piece");
    if (piece != nullptr && target.graph != nullptr && target.graph->has_piece() &&
        recorded_piece(record) != target.graph->piece()) {
        made_for += fmt::format("{}the piece {}, not {}", made_for.empty() ? "" : ", and ",
                                quote(*piece), target.graph->piece().name());
    }
}

bool is_json_object(std::string_view text) {
    const std::string_view inside = trim(text).starts_with('{') ? trim(trim(text).substr(1)) : "?";
    const std::size_t key_end = inside.starts_with('"') ? inside.find('"', 1) : npos;
    return inside == "}" || (key_end != npos && trim(inside.substr(key_end + 1)).starts_with(':'));
}

}  // namespace knightgraph::rows::tour_input
