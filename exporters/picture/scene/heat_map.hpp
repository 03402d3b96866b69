#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <knightgraph/attributes.hpp>

#include "exporters/picture/figure/figure.hpp"
#include "src/core/limits/budget.hpp"

namespace knightgraph::drawing {

enum class LegendShape {
    none,
    square,
    band,
    disc,
    dot,
    ring,
    cross,
    line,
    thin_line,
    arrow,
    double_arrow
};

/// One line of a legend.
struct LegendEntry {
    LegendShape shape = LegendShape::none;
    Color color = 0;
    std::string text = {};
};

/// The colours of an attribute, in palettes that colour-blind readers can tell apart.
class HeatMap {
public:
    /// `paleness`, from 0 to 1, mixes in white so that a highlight stands out.
    /// The attribute must outlive this.
    HeatMap(const Attribute& attribute, double paleness, Budget& budget, bool monochrome = false);

    [[nodiscard]] Color color(Vertex vertex) const;
    /// The value in a few characters.
    [[nodiscard]] std::string label(Vertex vertex) const;
    [[nodiscard]] std::size_t longest_label() const noexcept { return longest_label_; }
    [[nodiscard]] std::vector<LegendEntry> legend() const;

private:
    void survey_numbers(Vertex count, Meter& meter);
    void survey_categories(Vertex count, Meter& meter);
    [[nodiscard]] std::string text_of(double value) const;
    [[nodiscard]] Color color_of(double value) const;
    /// Of the category with that place, or of all the others.
    [[nodiscard]] Color category_color(std::size_t index) const;
    [[nodiscard]] Color undefined_color() const;
    void add_color_bar(std::vector<LegendEntry>& entries) const;

    const Attribute* attribute_;
    double paleness_;
    bool monochrome_;
    bool categorical_;
    bool has_undefined_ = false;
    bool has_others_ = false;
    std::size_t longest_label_ = 0;
    double low_ = 0;
    double high_ = 0;
    std::vector<double> levels_;           ///< The values from high to low, if there are few.
    std::vector<std::string> categories_;  ///< Those that have a colour of their own.
};

}  // namespace knightgraph::drawing
