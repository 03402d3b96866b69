// Finds the layers of a drawing, and the diagram within the program's own output.

#include "src/input/mask/drawing.hpp"

namespace knightgraph::rows::masks {
namespace {

/// The coordinates in "layer 0" or "layer 0, axis3 1"; empty for any other line.
std::vector<Coordinate> layer_heading(const Line& line) {
    const auto words = split(line.text.find("layer") == npos ? "" : line.text, " \t,;:\"");
    std::vector<Coordinate> coordinates;
    for (std::size_t at = 0; at + 1 < words.size() && words[at] == axis_name(2 + (at / 2)) &&
                             has_only(words[at + 1], digits);
         at += 2) {
        coordinates.push_back(parse_integer(words[at + 1]).value_or(0));
    }
    return 2 * coordinates.size() == words.size() ? coordinates : std::vector<Coordinate>();
}

/// The labelled diagrams and their layer headings under a line such as "knight on 5x6: 30 squares".
std::vector<Line> own_diagram(const std::vector<Line>& lines) {
    const auto top = std::ranges::find_if(lines, has_marks);
    const std::size_t colon = top == lines.end() ? npos : top->text.rfind(": ");
    const bool is_own =
        colon != npos && top->text.find(" on ") < colon && top->text.find(" square", colon) != npos;
    const auto has_rank = [](std::string_view line, std::size_t rank) {
        // A finding such as "4 moves" may stand just above rank 3.
        const std::size_t letter = std::ranges::find_if(line, is_letter) - line.begin();
        return trim(line).starts_with(std::to_string(rank) + ' ') &&
               (letter + 1 >= line.size() || line[letter + 1] == blank);
    };
    std::vector<Line> kept;
    for (std::size_t last = 0;
         is_own && last < lines.size() && (kept.empty() || !layer_heading(kept[0]).empty());
         ++last) {
        const bool has_files =
            trim(lines[last].text).starts_with('a') && count_file_labels(lines[last].text) > 0;
        std::size_t first = last;
        while (has_files && first > 1 && has_rank(lines[first - 1].text, last - first + 1)) {
            --first;
        }
        if (first < last) {
            first -= layer_heading(lines[first - 1]).empty() ? 0 : 1;
            kept.insert(kept.end(), &lines[first], &lines[last] + 1);
        }
    }
    return kept;
}

}  // namespace

std::vector<Layer> find_layers(const MaskText& text, std::vector<Coordinate>& sizes) {
    const std::vector<Line> own = own_diagram(text.lines);
    const std::vector<Line>& lines = own.empty() ? text.lines : own;
    std::vector<Line> headings;
    std::ranges::copy_if(lines, std::back_inserter(headings),
                         [](auto& line) { return !layer_heading(line).empty(); });
    // One layer cut out of a larger board is a flat board with a title.
    const Coordinate base =
        headings.empty() ? 0 : std::min<Coordinate>(layer_heading(headings[0])[0], 1);
    const auto last = headings.size() > static_cast<std::size_t>(base)
                          ? layer_heading(headings.back())
                          : std::vector<Coordinate>();
    std::vector<Coordinate> expected(last.size(), base);
    // The first layer takes in the titles, so that rows astray above its heading are noticed.
    std::vector<std::vector<Line>> parts(1);
    for (const Line& line : lines) {
        if (last.empty() || layer_heading(line).empty()) {
            parts.back().push_back(line);
            continue;
        }
        if (layer_heading(line) != expected ||
            (expected == last && line.number != headings.back().number)) {
            refuse_line(line.number, "has a layer out of sequence", "give each once, in order");
        }
        parts.resize(parts.size() + (line.number == headings[0].number ? 0 : 1));
        std::size_t axis = last.size() - 1;
        for (; axis > 0 && expected[axis] == last[axis]; --axis) {
            expected[axis] = base;
        }
        ++expected[axis];
    }
    std::ranges::transform(last, std::back_inserter(sizes),
                           [&](auto size) { return size + 1 - base; });
    std::vector<Layer> layers;
    for (std::vector<Line>& part : parts) {
        layers.push_back(frame_layer(std::move(part), text));
        layers.back().is_own = !own.empty();
        split_cells(layers.back(), text);
    }
    return layers;
}

}  // namespace knightgraph::rows::masks
