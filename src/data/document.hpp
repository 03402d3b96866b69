#pragma once

// A report as plain data: where the analyses and the writers meet. All text is plain text.

#include <string>
#include <variant>
#include <vector>

#include <knightgraph/attributes.hpp>
#include <knightgraph/highlight.hpp>
#include <knightgraph/plot.hpp>
#include <knightgraph/table.hpp>

namespace knightgraph::reporting {

struct Paragraph {
    std::string text;
};

/// The line that stands for a part that is left out.
struct Omission {
    std::string name;
    std::string text;
};

/// One line to be copied exactly.
struct Code {
    std::string text;
};

/// One invariant.
struct Fact {
    std::string label;
    std::string definition;
    std::string value;
    std::string evidence;
    std::string status;
    bool settled = false;
};

using Facts = std::vector<Fact>;

/// The board, with its edges or with something marked on it.
struct Picture {
    std::string name;
    std::string caption;
    std::optional<Attribute> heat_map = {};
    std::optional<Highlight> highlight = {};
    bool hides_edges = false;
    std::string drawing = {};  ///< SVG or PDF, once `draw_pictures` has run.
};

struct Chart {
    std::string name;
    std::string caption;
    Plot plot;
    bool monochrome = false;
};

/// A `Table` here is narrow, and has at most about a hundred rows.
using Block = std::variant<Paragraph, Omission, Code, Facts, Table, Picture, Chart>;

struct Section {
    std::string name;  ///< Letters and hyphens.
    std::string heading;
    std::vector<Block> blocks = {};
};

struct Document {
    std::string title;
    std::string byline;
    std::vector<Section> sections = {};
};

}  // namespace knightgraph::reporting
