// Decides which form a file is in. Those that announce themselves are tried first.

#include <array>
#include <ranges>

#include <knightgraph/mask.hpp>
#include <knightgraph/text_file.hpp>

#include "src/input/json_input.hpp"
#include "src/input/npy_input.hpp"
#include "src/input/tour/forms.hpp"

namespace knightgraph {
namespace rows::tour_input {
namespace {

Tours read_npy(std::string_view bytes, const Target& target) {
    const NpyArray array(bytes, "the tour");
    const Numbers& shape = array.shape();
    const bool is_list = shape.size() == 1;
    target.hold(array.size() * sizeof(Cell) * (is_list ? 1 : 10));
    Tours tours{{&target}};
    Numbers numbers(is_list ? 0 : array.size());
    std::ranges::generate(numbers, [&, at = 0UL]() mutable { return array.whole(at++); });
    if (is_list) {
        const auto all = std::views::iota(0UL, array.size());
        const bool has_zero = std::ranges::any_of(all, [&](auto at) { return array[at] == 0; });
        const int base = has_zero || all.size() < target.size ? 0 : 1;
        Reading reading{&target, fmt::format("an array of vertex numbers from {}", base)};
        reading.cells.reserve(array.size());
        std::ranges::for_each(all, [&](auto at) { reading.add_vertex(array.whole(at), base); });
        tours[0].offer(Trust::sure, std::move(reading));
    } else if (target.board != nullptr && shape == target.board->sizes()) {
        const std::size_t layers = numbers.size() / shape[0] / shape[1];
        Grid grid{std::vector<Numbers>(shape[0] * layers)};
        for (std::size_t at = 0; at < numbers.size(); ++at) {
            grid.rows[(at % layers * shape[0]) + (at / layers / shape[1])].push_back(numbers[at]);
        }
        offer_rows(tours[0], grid);
    } else if (target.board != nullptr &&
               shape == Numbers{shape[0], std::ssize(target.board->sizes())}) {
        offer_entries(tours[0], {target.board->dimension(), std::move(numbers)}, Trust::usual);
    } else {
        refuse("the tour is an array of the shape ({}), which does not fit; give its own board",
               fmt::join(shape, ","));
    }
    return tours;
}

/// A game's moves leave out the square that its FEN tag starts from, so it is named in the tag.
void name_start(std::string& text, const Target& target) {
    const std::size_t tag = text.find("[FEN ");
    if (tag != npos && target.board != nullptr) {
        const std::size_t length = text.find('\n', tag) - tag;
        const Board board =
            parse_mask(text.substr(tag, length), {}, target.budget.remaining()).board;
        const auto piece = std::ranges::find_if(board.holes(), [&](Cell cell) {
            return target.board->contains(board.square_at(cell));
        });
        text.replace(tag, length,
                     piece == board.holes().end() ? "" : "from " + board.square_at(*piece).name());
    }
}

Tours read_text(std::string text, const Target& target) {
    target.hold(2 * text.size() + 160 * std::ranges::count(text, '\n'));
    Tours tours = target.allows("tsplib") ? read_tsplib(text, target) : Tours();
    if (std::string table = tours.empty() ? plain_table(text, target) : "";
        has_any(table, digits) || (!table.empty() && target.board == nullptr)) {
        tours = read_blocks(table, target, target.board == nullptr);
        if (tours.size() == 1 && tours[0].best) {
            tours[0].best->form = "a table of squares, as " + tours[0].best->form;
        }
    }
    const auto legal = [](const Tours& each) {
        return !each.empty() && each[0].best ? each[0].best->legal : 0;
    };
    if (tours.empty() && target.board != nullptr) {
        name_start(text, target);
        tours = read_blocks(text, target, false);
    }
    if (target.has_ids() && target.allows("ids") &&
        (tours.empty() || (target.board != nullptr && legal(tours) < target.size))) {
        Tours by_id = read_blocks(text, target, true);
        return std::move(tours.empty() || legal(by_id) > legal(tours) ? by_id : tours);
    }
    return tours;
}

/// Every list within the value, each as a paragraph.
std::string lists_within(const Value& value) {
    std::string text = value.get_if<List>() != nullptr ? to_json(value) + "\n\n" : "";
    const auto* record = value.get_if<Record>();
    for (std::size_t at = 0; record != nullptr && at < record->fields().size(); ++at) {
        text += lists_within(record->fields()[at].value);
    }
    return text;
}

/// Our own JSON holds squares in our convention. Another program's lists may be in any form.
Tours read_json(std::string_view text, const Target& target, std::string& made_for) {
    JsonResult result(text, "the tour", target);
    made_for = made_for.empty() ? result.made_for : made_for;
    const std::array<std::string, 3> keys{"tour", "partial", "path"};
    const auto* key =
        std::ranges::find_if(keys, [&](auto& each) { return result.field<List>(each) != nullptr; });
    const bool is_ours = result.record.find("format_version") != nullptr;
    Reading& list = result.lists[key == keys.end() ? "" : *key];
    Tours tours;
    if (key != keys.end() ? !list.stray.empty() && !is_ours && target.board != nullptr
                          : !is_ours && result.record.find("tour") == nullptr) {
        const Value whole = parse_json(text, "the tour", target.budget);
        tours = read_text(lists_within(key == keys.end() ? whole : whole.get<Record>().at(*key)),
                          target);
    }
    if (std::ranges::any_of(tours, &Readings::is_whole) ||
        (!tours.empty() && list.cells.size() == 1)) {
        return tours;
    }
    if (list.cells.empty()) {
        refuse("the JSON object has no squares under \"tour\"; give that of a run that found one");
    }
    list.form = fmt::format("the list \"{}\" of a JSON object", *key);
    tours.assign(1, {&target});
    tours[0].offer(Trust::sure, std::move(list));
    return tours;
}

WrittenTour parse(std::string bytes, Target target, const TourInputOptions& options) {
    const std::vector<std::string> forms = tour_form_names();
    target.form = options.form.empty() ? "" : forms[choose(options.form, forms, "tour form")];
    Tours tours;
    std::string made_for;
    const bool is_npy = bytes.starts_with(NpyArray::magic);
    target.hold(bytes.size() * (is_npy ? 1 : 2));
    bytes = is_npy ? std::move(bytes) : decode_text(std::move(bytes));
    if (is_npy) {
        tours = read_npy(bytes, target);
    } else if (is_json_object(bytes)) {
        for (std::string_view rest = bytes; !rest.empty();) {  // Objects may follow one another.
            const std::size_t end = std::min(rest.find("}\n{"), rest.size() - 1) + 1;
            std::ranges::move(read_json(rest.substr(0, end), target, made_for),
                              std::back_inserter(tours));
            rest.remove_prefix(end);
        }
    } else if (is_among('\0', bytes)) {
        refuse("the tour is not a text file; save it as plain text or CSV, in UTF-8");
    } else {  // Ids are taken letter for letter.
        tours = read_text(target.board == nullptr ? std::move(bytes) : plain_text(std::move(bytes)),
                          target);
    }
    std::vector<WrittenTour> written;
    for (Readings& each : tours) {
        if (auto& best = each.best) {
            best->cells.resize(best->fault.empty() ? best->cells.size() : best->fault_at);
            written.push_back({{}, std::move(best->cells), best->fault, best->form, each.line});
        } else if (!each.refusal.empty()) {
            throw InputError(each.refusal);
        }
    }
    if (written.empty()) {
        refuse("the file holds no tour{}",
               !target.form.empty() ? " in that form; drop " + mention("input_format")
               : target.board == nullptr
                   ? "; list the graph's ids, such as " + quote(target.graph->id(0))
                   : "; give a numbered grid, or a list of squares such as \"a1 c2 a3\"");
    }
    WrittenTour first = std::move(written.front());
    std::move(written.begin() + 1, written.end(), std::back_inserter(first.others));
    first.made_for = made_for;
    return first;
}

}  // namespace
}  // namespace rows::tour_input

std::vector<std::string> tour_form_names() {
    return {"grid", "names", "coordinates", "vertices", "tsplib", "ids"};
}

WrittenTour parse_tour(std::string bytes, const Board& board, const TourInputOptions& options,
                       const Control& control) {
    Budget budget(control);
    return rows::tour_input::parse(std::move(bytes), {budget, nullptr, &board}, options);
}

WrittenTour parse_tour(std::string bytes, const Graph& graph, const TourInputOptions& options,
                       const Control& control) {
    Budget budget(control);
    return rows::tour_input::parse(std::move(bytes), {budget, &graph}, options);
}

WrittenTour read_tour(const std::string& path, const Board& board, const TourInputOptions& options,
                      const Control& control) {
    return parse_tour(read_file(path, control), board, options, control);
}

WrittenTour read_tour(const std::string& path, const Graph& graph, const TourInputOptions& options,
                      const Control& control) {
    return parse_tour(read_file(path, control), graph, options, control);
}

}  // namespace knightgraph
