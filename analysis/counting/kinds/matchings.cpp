// Matchings. Each vertex that is still free chooses a mate ahead, or none, and the state says which
// vertices ahead are taken.
//
// For maximal matchings it also says which are bound to be matched, because a neighbour was left
// alone. For the largest matchings it counts the vertices left alone, in binary.
//
// In the band of a meeting, a vertex that has no mate yet may also stay free for the far half. Its
// flag is kept, and says that the near half has settled it. That serves plain and perfect
// matchings.

#include <algorithm>
#include <bit>
#include <memory>
#include <utility>
#include <vector>

#include "analysis/counting/kinds/kinds.hpp"

namespace knightgraph::counting {
namespace {

class Matchings : public Kind {
public:
    explicit Matchings(const Course& course) : course_(course) {}

    FlagChoices step(Vertex vertex, Flags& flags, Rules& /*then*/) final {
        const FlagSet self = flags[{taken, vertex}];
        const bool in_band = course_.band && vertex >= course_.band->first;
        FlagChoices choices{{0, if_alone(vertex, self, flags)}};
        for (const Vertex mate : course_.ahead(vertex, vertex)) {
            if (mate < course_.steps() && may_match(vertex, mate)) {
                const FlagSet flag = flags[{taken, mate}];
                choices.push_back({1,
                                   {{.on = self, .raise = rejected},
                                    {.on = flag, .raise = rejected},
                                    {.raise = flag, .lower = flags.find({bound, mate})}}});
            }
        }
        if (in_band) {
            for (FlagChoice& choice : choices) {
                choice.rules.push_back({.raise = self});
            }
            choices.push_back({0, {{.on = self, .raise = rejected}}});
        } else {
            flags.release({taken, vertex});
            flags.release({bound, vertex});
        }
        return choices;
    }

    [[nodiscard]] Rules ending(Vertex /*last*/, const Flags& flags) const final {
        return reject_any(taken, flags);
    }

protected:
    enum Role : std::uint8_t { taken, bound, carry, first_digit };

    /// The rules for choosing no mate, which must do nothing if `self` is on.
    virtual Rules if_alone(Vertex /*vertex*/, const FlagSet& /*self*/, Flags& /*flags*/) {
        return {};
    }
    [[nodiscard]] virtual bool may_match(Vertex /*first*/, Vertex /*second*/) const { return true; }
    [[nodiscard]] const Course& course() const { return course_; }

private:
    const Course& course_;
};

class MaximalMatchings final : public Matchings {
public:
    using Matchings::Matchings;

private:
    Rules if_alone(Vertex vertex, const FlagSet& self, Flags& flags) override {
        Rules rules{{.on = flags[{bound, vertex}], .raise = rejected}};
        for (const Vertex neighbor : course().ahead(vertex, vertex)) {
            rules.push_back(
                {.off = self | flags[{taken, neighbor}], .raise = flags[{bound, neighbor}]});
        }
        return rules;
    }
};

/// By König's theorem, every edge of a largest matching has one end in a smallest cover, and every
/// vertex of that cover is matched.
class LargestMatchings final : public Matchings {
public:
    LargestMatchings(const Course& course, std::uint64_t spare, std::vector<Vertex> cover)
        : Matchings(course), spare_(spare), cover_(std::move(cover)) {}

private:
    [[nodiscard]] bool covers(Vertex vertex) const {
        return std::ranges::binary_search(cover_, course().order[vertex]);
    }

    [[nodiscard]] bool may_match(Vertex first, Vertex second) const override {
        return !covers(first) || !covers(second);
    }

    Rules if_alone(Vertex vertex, const FlagSet& self, Flags& flags) override {
        if (spare_ == 0 || covers(vertex)) {
            return {{.off = self, .raise = rejected}};
        }
        const FlagSet one = flags[{carry}];
        Rules rules{{.off = self, .raise = rejected}, {.off = self, .raise = one}};
        for (unsigned place = 0; spare_ >> place != 0; ++place) {
            const FlagSet digit = flags[{first_digit + place}];
            (((spare_ >> place) & 1U) != 0 ? rules.front().on : rules.front().off) |= digit;
            rules.push_back({.on = one, .off = digit, .raise = digit, .lower = one});
            rules.push_back({.on = one, .lower = digit});
        }
        return rules;
    }

    std::uint64_t spare_;
    std::vector<Vertex> cover_;
};

}  // namespace

std::unique_ptr<Kind> matchings(const Course& course, bool maximal) {
    if (maximal) {
        return std::make_unique<MaximalMatchings>(course);
    }
    return std::make_unique<Matchings>(course);
}

std::unique_ptr<Kind> largest_matchings(const Course& course, std::uint64_t spare,
                                        const std::vector<Vertex>& cover) {
    return std::make_unique<LargestMatchings>(course, spare, cover);
}

}  // namespace knightgraph::counting
