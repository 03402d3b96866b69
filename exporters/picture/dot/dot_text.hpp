#pragma once

#include <string>
#include <string_view>

#include "exporters/graph/values.hpp"
#include "exporters/picture/figure/figure.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::drawing {

/// A quoted DOT string for data, broken into lines that Graphviz's scanner can hold.
[[nodiscard]] std::string dot_string(std::string_view text);

/// A quoted DOT string that is shown just as it is, on one line.
[[nodiscard]] std::string dot_label(std::string_view text);

/// A length to a tenth of a point.
[[nodiscard]] std::string dot_number(double value);

/// Writes the defined entries at `index` as DOT attributes, with `separator` before the first.
void write_dot_data(Output& output, const exporting::ColumnList& columns, std::uint64_t index,
                    std::string_view separator);

/// A statement that shows text at a point without adding a node. Each needs a `number` of its own.
/// `more` is further attributes, with a comma before them.
[[nodiscard]] std::string dot_caption(std::size_t number, Point center, std::string_view text,
                                      std::string_view more = {});

/// Writes xdot operations within a quoted string, in lines that Graphviz's scanner can hold.
class XdotText {
public:
    XdotText(Output& output, Budget& budget) : output_(&output), meter_(budget) {}

    void write(std::string_view operation);

private:
    Output* output_;
    Meter meter_;
    std::size_t line_length_ = 0;
};

}  // namespace knightgraph::drawing
