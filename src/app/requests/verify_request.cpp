#include "src/app/requests/verify_request.hpp"

#include <optional>
#include <string_view>
#include <utility>

namespace knightgraph::requests {

Verdict verify(const Graph& graph, std::string bytes, const std::string& form, bool closed,
               const Control& control) {
    const std::string_view opening = std::string_view(bytes).substr(0, 300);
    if (opening.find("domination number: ") != std::string_view::npos ||
        opening.find("independence number: ") != std::string_view::npos) {
        throw InputError("the file is a set of pieces as text; save it again with " +
                         mention("json"));
    }
    const std::optional<WrittenSet> set = parse_set(bytes, graph, {}, control);
    if (!set) {
        return verify_tour(graph, parse_tour(std::move(bytes), graph, {form}, control), {closed},
                           control);
    }
    if (closed || !form.empty()) {
        throw InputError(mention(closed ? "closed" : "input_format") +
                         " is for a tour, but this is a set of pieces; drop it");
    }
    return verify_set(graph, *set, {}, control);
}

Record verdict_record(const Graph& graph, const Verdict& verdict) {
    return std::visit([&](const auto& check) { return to_record(graph, check); }, verdict);
}

}  // namespace knightgraph::requests
