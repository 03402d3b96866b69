#include "src/graph/lines.hpp"

#include <algorithm>
#include <variant>

#include "src/graph/graph_data.hpp"

namespace knightgraph {
namespace {

MoveRules::Step opposite(const MoveRules& rules, MoveRules::Step step) {
    std::transform(step.offset.begin(), step.offset.end(), step.offset.begin(), std::negate{});
    return {rules.reduced(std::move(step.offset)), -step.cells};
}

}  // namespace

std::vector<MoveRules::Step> directions(const MoveRules& rules,
                                        const std::vector<MoveRules::Step>& steps) {
    std::vector<MoveRules::Step> kept = steps;
    std::erase_if(kept,
                  [&](const auto& step) { return step.offset < opposite(rules, step).offset; });
    return kept;
}

std::vector<Vertex> line_from(const Graph& graph, Vertex start, const MoveRules::Step& ride,
                              Meter& meter) {
    const MoveRules& rules = move_rules(graph);
    Position position = rules.position_of(graph.cell(start));
    std::vector<Vertex> line;
    for (Vertex vertex = start; vertex != no_vertex && (line.empty() || vertex != start);) {
        meter.check(4);
        line.push_back(vertex);
        const Cell cell = rules.advance(position, ride, position);
        vertex = cell == MoveRules::off_board ? no_vertex : graph.vertex_at(cell);
    }
    return line;
}

bool for_each_line(const Graph& graph, const MoveRules::Step& ride, Meter& meter,
                   const LineVisitor& visit) {
    const MoveRules::Step back = opposite(move_rules(graph), ride);
    std::vector<bool> seen(graph.vertex_count());
    for (Vertex start = 0; start < graph.vertex_count(); ++start) {
        meter.check();
        if (seen[start]) {
            continue;
        }
        const auto line =
            line_from(graph, line_from(graph, start, back, meter).back(), ride, meter);
        for (const Vertex vertex : line) {
            seen[vertex] = true;
        }
        if (!visit(line)) {
            return false;
        }
    }
    return true;
}

void for_each_line(const Graph& graph, Meter& meter, const LineVisitor& visit) {
    if (!facts(graph).rider) {
        return;
    }
    const MoveRules& rules = move_rules(graph);
    for (const MoveRules::Step& ride : directions(rules, rules.rides())) {
        if (!for_each_line(graph, ride, meter, visit)) {
            return;
        }
    }
}

CompressedRows stored_lines(const Graph& graph, Meter& meter) {
    if (const auto* twisted = std::get_if<TwistedRules>(&graph.data().adjacency)) {
        return twisted->lines(meter);
    }
    CompressedRows lines;
    for_each_line(graph, meter, [&](const std::vector<Vertex>& line) {
        if (line.size() > 1) {
            lines.add(line);
            lines.close_as_set();
        }
        return true;
    });
    return lines;
}

}  // namespace knightgraph
