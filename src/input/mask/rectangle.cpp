// Tells spacing from cells, and checks that the rows make a rectangle.

#include <map>
#include <numeric>

#include "src/input/mask/drawing.hpp"

namespace knightgraph::rows::masks {
namespace {

bool is_blank(const Row& row) { return row.cells.find_first_not_of(blank) == npos; }

bool has_touching_marks(const Row& row) {
    return std::ranges::search_n(row.cells, 2, blank, std::not_equal_to()).size() == 2;
}

/// Whether the row has a blank in the place of a cell.
bool has_gap(const Row& row, const Layer& layer, std::size_t margin) {
    const std::size_t start = layer.delimiter == 0 ? row.cells.find_first_not_of(blank) : margin;
    return !is_blank(row) && row.cells.find(blank, start) < row.cells.find_last_not_of(blank) &&
           (layer.delimiter != 0 || has_touching_marks(row));
}

/// The length of every row, which the labels give, or else most of the rows.
std::size_t common_width(const Layer& layer) {
    std::map<std::size_t, std::size_t, std::greater<>> rows_by_width;
    for (const Row& row : layer.rows) {
        ++rows_by_width[row.cells.size()];
    }
    const auto most =
        std::ranges::max_element(rows_by_width, {}, [](auto each) { return each.second; });
    const std::size_t width = layer.files > 0 || rows_by_width.empty() ? layer.files : most->first;
    for (const Row& row : layer.rows) {
        if (row.cells.size() != width) {
            refuse("line {} of the mask has {}, but {} {}; make the rows equal", row.line,
                   counted(row.cells.size(), "cell"),
                   layer.files > 0 ? "the column labels number" : "others have", width);
        }
    }
    return width;
}

std::size_t drop_spacing(Layer& layer) {
    std::erase_if(layer.rows, [&](const Row& row) { return !layer.has_ranks && is_blank(row); });
    const std::size_t margin = left_margin(layer);
    for (Row& row : layer.rows) {
        if (has_gap(row, layer, margin)) {
            refuse_line(row.line, "has a blank among its marked squares and holes",
                        "fill it in, or add ' ' to " + mention("hole_marks") + " or " +
                            mention("square_marks"));
        }
        std::erase(row.cells, blank);
    }
    return common_width(layer);
}

void drop_blank_ends(Layer& layer) {
    auto& rows = layer.rows;
    rows.erase(std::find_if_not(rows.rbegin(), rows.rend(), is_blank).base(), rows.end());
    rows.erase(rows.begin(), std::find_if_not(rows.begin(), rows.end(), is_blank));
}

/// The number of characters from one cell of a picture to the next.
std::size_t find_pitch(const Layer& layer) {
    const std::size_t margin = left_margin(layer);
    std::size_t pitch = 0;
    std::size_t line = 0;
    bool has_spaced_marks = false;
    for (const Row& row : layer.rows) {
        const std::size_t first = row.cells.find_first_not_of(blank);
        for (std::size_t at = first; at != npos; at = row.cells.find_first_not_of(blank, at + 1)) {
            line = pitch == 1 ? line : row.line;
            pitch = std::gcd(pitch, at - margin);
            has_spaced_marks = has_spaced_marks || at > first;
        }
    }
    if (pitch == 1 && has_spaced_marks) {
        refuse_line(line, "does not line up with the others, so its blanks may be holes or spacing",
                    "write each hole as '-'");
    }
    return has_spaced_marks ? pitch : 1;
}

void refuse_double_spacing(const Layer& layer) {
    bool alternates = layer.rows.size() >= 5;  // Fewer may do so by chance.
    for (std::size_t index = 1; index < layer.rows.size(); index += 2) {
        alternates = alternates && layer.rows[index].cells.empty();
    }
    if (alternates) {
        refuse("every other line of the mask is empty; remove those, or write their holes as '-'");
    }
}

std::size_t keep_blank_holes(Layer& layer, std::size_t indent) {
    if (!layer.has_ranks) {
        drop_blank_ends(layer);
        refuse_double_spacing(layer);
    }
    const std::size_t pitch =
        layer.delimiter == 0 && std::ranges::none_of(layer.rows, has_touching_marks)
            ? find_pitch(layer)
            : 1;
    const std::size_t margin = left_margin(layer);
    std::size_t length = 0;
    for (Row& row : layer.rows) {
        row.cells.resize(trim_end(row.cells).size());
        length = std::max(length, row.cells.size());
    }
    // A common indent is no column of holes, unless the labels or the size count it.
    const std::size_t widest = (length + pitch - 1 - (margin % pitch)) / pitch;
    const bool is_counted =
        widest <= layer.files || std::ranges::any_of(layer.stated_sizes, [&](auto& size) {
            return std::cmp_equal(size[size[0] == std::ssize(layer.rows) ? 1 : 0], widest);
        });
    indent = is_counted || is_among(layer.delimiter, ",;|") ? 0 : indent;
    std::size_t width = layer.files;
    for (Row& row : layer.rows) {
        std::size_t kept = 0;
        for (auto at = indent + ((margin - indent) % pitch); at < row.cells.size(); at += pitch) {
            row.cells[kept++] = row.cells[at];
        }
        row.cells.resize(kept);
        if (layer.files > 0 && kept > layer.files) {
            refuse_line(row.line, "goes past the last column label",
                        "line the rows up with the labels, or remove those");
        }
        width = std::max(width, kept);
    }
    return width;
}

std::size_t keep_blank_squares(Layer& layer) {
    std::erase_if(layer.rows, [&](auto& row) { return layer.delimiter != 0 && row.cells.empty(); });
    if (layer.delimiter == 0) {
        drop_blank_ends(layer);
    }
    const std::size_t title = layer.notes.empty() ? 0 : layer.notes.back().number;
    const Row& nearest = title < layer.rows.front().line ? layer.rows.front() : layer.rows.back();
    if (title > 0 && !layer.has_ranks && layer.delimiter != '|' && is_blank(nearest)) {
        refuse_line(nearest.line, "may be a row of empty squares, or a gap beside the text",
                    fmt::format("remove line {}, or write each square as '.'", title));
    }
    return common_width(layer);
}

}  // namespace

std::size_t left_margin(const Layer& layer) {
    std::size_t margin = npos;
    for (const Row& row : layer.rows) {
        margin = std::min(margin, row.cells.find_first_not_of(blank));
    }
    return margin;
}

bool is_filled(const Layer& layer) {
    const auto model = std::ranges::find_if_not(layer.rows, is_blank);
    const auto is_gap = [](char mark) { return mark == blank; };
    const auto same_blanks = [&](const Row& row) {
        return is_blank(row) ||
               std::ranges::equal(trim_end(row.cells), trim_end(model->cells), {}, is_gap, is_gap);
    };
    return model == layer.rows.end() || (std::all_of(model, layer.rows.end(), same_blanks) &&
                                         !has_gap(*model, layer, left_margin(layer)));
}

std::size_t square_up(Layer& layer, Blanks blanks, std::size_t indent) {
    if (std::ranges::all_of(layer.rows, [](const Row& row) { return row.cells.empty(); }) &&
        !layer.has_ranks) {
        refuse("the mask or one of its layers has no rows; {}", draw_plainly);
    }
    if (blanks == Blanks::spacing || layer.delimiter == blank) {
        return drop_spacing(layer);
    }
    return blanks == Blanks::holes ? keep_blank_holes(layer, indent) : keep_blank_squares(layer);
}

}  // namespace knightgraph::rows::masks
