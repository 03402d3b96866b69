#include "exporters/picture/scene/heat_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <span>
#include <unordered_map>

#include <fmt/format.h>

#include "exporters/graph/values.hpp"
#include "exporters/picture/figure/lettering.hpp"

namespace knightgraph::drawing {
namespace {

using exporting::ColumnType;

// Viridis (Smith and van der Walt), ColorBrewer's RdBu (Brewer), and Okabe and Ito's set.
constexpr std::array<Color, 9> sequential = {0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                             0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
constexpr std::array<Color, 7> diverging = {0x2166ac, 0x67a9cf, 0xd1e5f0, 0xf7f7f7,
                                            0xfddbc7, 0xef8a62, 0xb2182b};
constexpr std::array<Color, 7> distinct = {0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                           0x56b4e9, 0xd55e00, 0xf0e442};
constexpr Color other_color = 0x333333;
// In grey every scale runs from dark to light, as viridis does, and white is left for no value.
constexpr std::array<Color, 2> greys = {0x383838, 0xe8e8e8};

constexpr std::size_t most_levels = 12;

Color along(std::span<const Color> palette, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(palette.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), palette.size() - 2);
    return mix(palette[below], palette[below + 1], place - static_cast<double>(below));
}

}  // namespace

HeatMap::HeatMap(const Attribute& attribute, double paleness, Budget& budget, bool monochrome)
    : attribute_(&attribute),
      paleness_(paleness),
      monochrome_(monochrome),
      categorical_(attribute.scale == Scale::categorical ||
                   exporting::type_of(attribute) == ColumnType::boolean ||
                   exporting::type_of(attribute) == ColumnType::text) {
    const auto count = static_cast<Vertex>(exporting::length_of(attribute));
    Meter meter(budget);
    if (categorical_) {
        survey_categories(count, meter);
    } else {
        survey_numbers(count, meter);
        longest_label_ = std::max(text_of(low_).size(), text_of(high_).size());
    }
}

void HeatMap::survey_numbers(Vertex count, Meter& meter) {
    std::set<double> levels;
    for (Vertex vertex = 0; vertex < count; ++vertex) {
        meter.check();
        if (!exporting::is_defined(*attribute_, vertex)) {
            has_undefined_ = true;
            continue;
        }
        const double value = exporting::number_at(*attribute_, vertex);
        low_ = levels.empty() ? value : std::min(low_, value);
        high_ = levels.empty() ? value : std::max(high_, value);
        if (levels.size() <= most_levels) {
            levels.insert(value);
        }
    }
    if (attribute_->scale == Scale::diverging) {
        high_ = std::max(std::abs(low_), std::abs(high_));
        low_ = -high_;
    }
    if (exporting::type_of(*attribute_) == ColumnType::integer && levels.size() <= most_levels) {
        levels_.assign(levels.rbegin(), levels.rend());
    } else if (!levels.empty() && text_of(low_) == text_of(high_)) {
        // Rounding errors must not be stretched over the whole palette.
        levels_ = {low_ = high_};
    }
}

void HeatMap::survey_categories(Vertex count, Meter& meter) {
    struct Tally {
        Vertex first = 0;
        Vertex size = 0;
    };
    std::unordered_map<std::string, Tally> tallies;
    for (Vertex vertex = 0; vertex < count; ++vertex) {
        meter.check(16);
        if (exporting::is_defined(*attribute_, vertex)) {
            ++tallies.try_emplace(label(vertex), Tally{vertex}).first->second.size;
        } else {
            has_undefined_ = true;
        }
    }
    std::vector<Tally> largest;
    largest.reserve(tallies.size());
    for (const auto& [name, tally] : tallies) {
        longest_label_ = std::max(longest_label_, count_characters(name));
        largest.push_back(tally);
    }
    std::ranges::sort(largest, [](Tally one, Tally other) {
        return one.size != other.size ? one.size > other.size : one.first < other.first;
    });
    has_others_ = largest.size() > distinct.size();
    largest.resize(std::min(largest.size(), distinct.size()));
    std::ranges::sort(largest, {}, &Tally::first);
    for (const Tally tally : largest) {
        categories_.push_back(label(tally.first));
    }
}

std::string HeatMap::text_of(double value) const {
    if (exporting::type_of(*attribute_) == ColumnType::integer) {
        return fmt::format("{:.0f}", value + 0.0);
    }
    // Three figures of the largest value, and as many decimals for all the others.
    const double largest = std::max(std::abs(low_), std::abs(high_));
    const int magnitude = largest > 0 ? static_cast<int>(std::floor(std::log10(largest))) : 0;
    if (magnitude < -3 || magnitude > 5) {
        return fmt::format("{:.2e}", value);
    }
    const std::string text = fmt::format("{:.{}f}", value, std::max(0, 2 - magnitude));
    const bool is_minus_zero = text[0] == '-' && text.find_first_not_of("-0.") == std::string::npos;
    return is_minus_zero ? text.substr(1) : text;
}

std::string HeatMap::label(Vertex vertex) const {
    if (!exporting::is_defined(*attribute_, vertex)) {
        return {};
    }
    switch (exporting::type_of(*attribute_)) {
        case ColumnType::integer:
            return std::to_string(std::get<std::vector<std::int64_t>>(attribute_->values)[vertex]);
        case ColumnType::boolean:
            return std::get<std::vector<bool>>(attribute_->values)[vertex] ? "yes" : "no";
        case ColumnType::text:
            return std::get<std::vector<std::string>>(attribute_->values)[vertex];
        default:
            return categorical_ ? fmt::format("{}", exporting::number_at(*attribute_, vertex))
                                : text_of(exporting::number_at(*attribute_, vertex));
    }
}

Color HeatMap::color_of(double value) const {
    // Halved, so that the difference of two finite numbers is finite.
    const double share = high_ > low_ ? (value / 2 - low_ / 2) / (high_ / 2 - low_ / 2) : 0.5;
    const Color full = monochrome_                             ? along(greys, share)
                       : attribute_->scale == Scale::diverging ? along(diverging, share)
                                                               : along(sequential, share);
    return mix(full, white, paleness_);
}

Color HeatMap::category_color(std::size_t index) const {
    if (monochrome_) {
        const std::size_t last = categories_.size() - (has_others_ ? 0 : 1);
        const double share = static_cast<double>(index) / std::max(1.0, static_cast<double>(last));
        return mix(along(greys, 1 - share), white, paleness_);
    }
    return mix(index < categories_.size() ? distinct[index] : other_color, white, paleness_);
}

Color HeatMap::undefined_color() const { return monochrome_ ? white : 0xd0d0d0; }

Color HeatMap::color(Vertex vertex) const {
    if (!exporting::is_defined(*attribute_, vertex)) {
        return undefined_color();
    }
    if (!categorical_) {
        return color_of(exporting::number_at(*attribute_, vertex));
    }
    const auto index = static_cast<std::size_t>(std::ranges::find(categories_, label(vertex)) -
                                                categories_.begin());
    return category_color(index);
}

void HeatMap::add_color_bar(std::vector<LegendEntry>& entries) const {
    constexpr int bands = 32;
    constexpr int bands_a_label = 8;
    for (int band = bands; band >= 0; --band) {
        const double value = std::lerp(low_, high_, static_cast<double>(band) / bands);
        entries.push_back(
            {LegendShape::band, color_of(value), band % bands_a_label == 0 ? text_of(value) : ""});
    }
}

std::vector<LegendEntry> HeatMap::legend() const {
    std::vector<LegendEntry> entries = {{LegendShape::none, 0, shortened(attribute_->name)}};
    for (std::size_t index = 0; index < categories_.size(); ++index) {
        entries.push_back(
            {LegendShape::square, category_color(index), shortened(categories_[index])});
    }
    if (has_others_) {
        entries.push_back({LegendShape::square, category_color(categories_.size()), "others"});
    }
    for (const double level : levels_) {
        entries.push_back({LegendShape::square, color_of(level), text_of(level)});
    }
    if (levels_.empty() && high_ > low_) {
        add_color_bar(entries);
    }
    if (has_undefined_) {
        entries.push_back({LegendShape::square, undefined_color(), "undefined"});
    }
    return entries;
}

}  // namespace knightgraph::drawing
