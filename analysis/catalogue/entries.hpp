#pragma once

// How an analysis joins the catalogue. Each family has a file that lists its entries.

#include <any>
#include <map>
#include <set>
#include <string_view>
#include <typeindex>
#include <vector>

#include <knightgraph/catalogue.hpp>

namespace knightgraph {

/// What the entries of one call share: the graph, their limits, and results already computed.
class Workspace {
public:
    explicit Workspace(Graph graph, std::set<std::string_view> keys = {})
        : graph_(std::move(graph)), keys_(std::move(keys)) {}

    /// Whether this call asks for the invariant, so that shared work need go no further.
    [[nodiscard]] bool wants(std::string_view key) const { return keys_.contains(key); }

    [[nodiscard]] const Graph& graph() const noexcept { return graph_; }
    /// The limits on the entry now being computed.
    [[nodiscard]] const Control& control() const noexcept { return control_; }
    void set_control(Control control) { control_ = std::move(control); }

    /// Calls `compute` the first time that a result of its type is wanted.
    template <typename Compute>
    auto& shared(Compute compute) {
        using Result = decltype(compute());
        std::any& slot = results_[typeid(Result)];
        if (!slot.has_value()) {
            slot = compute();
        }
        return std::any_cast<Result&>(slot);
    }

private:
    Graph graph_;
    std::set<std::string_view> keys_;
    Control control_;
    std::map<std::type_index, std::any> results_;
};

enum class Cost {
    basic,     ///< Reported by default.
    moderate,  ///< Polynomial.
    hard,      ///< Exponential at worst. These run last, and share the time that is left.
};

/// An entry may throw `StoppedError` or `TooLargeError`; it is then marked as unresolved.
struct InvariantEntry {
    std::string_view key;
    std::string_view label;
    std::string_view definition;
    Cost cost = Cost::moderate;
    Finding (*compute)(Workspace&) = nullptr;
};

struct AttributeEntry {
    std::string_view name;
    std::string_view definition;
    Scale scale = Scale::sequential;
    Attribute::Column (*compute)(Workspace&, const AttributeOptions&) = nullptr;
};

struct Entries {
    std::vector<InvariantEntry> invariants;
    std::vector<AttributeEntry> attributes;
};

void add_basic_entries(Entries& entries);
void add_planarity_entries(Entries& entries);
void add_distance_entries(Entries& entries);
void add_structure_entries(Entries& entries);
void add_placement_entries(Entries& entries);
void add_spectral_entries(Entries& entries);
void add_tour_entries(Entries& entries);

[[nodiscard]] Entries all_entries();
/// The counts, which are not among `all_entries`.
[[nodiscard]] std::vector<InvariantEntry> count_entries();

/// The invariants that the options ask for, each once.
[[nodiscard]] std::vector<InvariantEntry> select_invariants(const AnalyzeOptions& options);

/// A proven value, which may be null for "undefined".
[[nodiscard]] Finding exact(Value value, std::string note = {});

/// A value that a limit cut short, with the bounds that are proven.
[[nodiscard]] Finding unresolved(StopReason stop, Value lower = {}, Value upper = {});

/// The names of the squares for a note, shortened if they are many: "a1 c2 a3 ...".
[[nodiscard]] std::string square_names(const Graph& graph, const std::vector<Vertex>& vertices);

/// A column of integers in which `undefined_entry` becomes `undefined_integer`.
[[nodiscard]] Attribute::Column integer_column(const std::vector<std::uint32_t>& values);

}  // namespace knightgraph
