#include "analysis/counting/tours/tour_tasks.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/counting/engine/sweeper.hpp"
#include "analysis/counting/tours/cycle_count.hpp"

namespace knightgraph::counting {
namespace {

// The sweeps that each task repeats are about a quarter of the work, so more would gain little.
constexpr std::uint64_t join_shares = 4;

void write_moves(PayloadWriter& task, std::span<const Move> moves) {
    task.put(std::uint64_t{moves.size()});
    for (const Move& move : moves) {
        task.put(move.from);
        task.put(move.to);
        task.put(move.use);
    }
}

std::vector<Move> read_moves(PayloadReader& task) {
    std::vector<Move> moves(task.get_length(1));
    for (Move& move : moves) {
        move = {task.get<Vertex>(), task.get<Vertex>(), task.get<Use>()};
    }
    return moves;
}

void write_halves(PayloadWriter& task, const Halves& halves) {
    for (const Half& half : halves.half) {
        task.put(std::uint64_t{half.stored.size()});
        for (std::size_t group = 0; group < half.stored.size(); ++group) {
            write_moves(task, half.stored[group]);
        }
        write_moves(task, half.on_demand);
        task.put_all(half.separator);
    }
    task.put(halves.share_table);
    task.put(std::uint64_t{halves.symmetries.size()});
    for (const CutSymmetry& symmetry : halves.symmetries) {
        task.put_all(symmetry.image);
        task.put(symmetry.swaps_halves);
    }
}

Halves read_halves(PayloadReader& task) {
    Halves halves;
    for (Half& half : halves.half) {
        for (std::size_t groups = task.get_length(1); groups > 0; --groups) {
            half.stored.add(read_moves(task));
        }
        half.on_demand = read_moves(task);
        half.separator = task.get_all<Vertex>();
    }
    halves.share_table = task.get<bool>();
    halves.symmetries.resize(task.get_length(1));
    for (CutSymmetry& symmetry : halves.symmetries) {
        symmetry = {task.get_all<std::size_t>(), task.get<bool>()};
    }
    return halves;
}

void run_join_task(PayloadReader& task, PayloadWriter& result, Resources& resources) {
    const auto share = task.get<JoinShare>();
    CompactGraph squares;
    for (std::size_t left = task.get_length(1); left > 0; --left) {
        squares.add_vertex(task.get_all<Vertex>());
    }
    const auto square = [&] {
        const auto vertex = task.get<Vertex>();
        return vertex == no_vertex ? std::nullopt : std::optional(vertex);
    };
    Network network{squares, task.get<bool>(), square(), square(), task.get_all<std::uint8_t>()};
    const auto inner = task.get_all<std::uint8_t>();
    network.inner.assign(inner.begin(), inner.end());
    result.put_all(
        count_by_meeting(network, read_halves(task), resources, default_task_states, share)
            .value_or(Limbs{}));
}

}  // namespace

bool is_worth_meeting_remotely(const Halves& halves, const Resources& resources) {
    // About one pattern of the separator in forty has a state.
    const double states = std::pow(3.0, static_cast<double>(halves.half[0].separator.size())) / 40;
    return resources.executor && states >= static_cast<double>(resources.remote_states);
}

std::optional<Limbs> meet_remotely(const Network& network, const Halves& halves,
                                   Resources& resources) {
    std::optional<Limbs> total = Limbs(2);
    run_remotely(
        resources, TaskKind::tour_join, join_shares,
        [&](std::size_t share, PayloadWriter& task) {
            task.put(JoinShare{share, join_shares});
            task.put(std::uint64_t{network.apex()});
            for (Vertex square = 0; square < network.apex(); ++square) {
                task.put_all(network.squares.neighbors(square));
            }
            task.put(network.open);
            task.put(network.start.value_or(no_vertex));
            task.put(network.end.value_or(no_vertex));
            task.put_all(network.colors);
            task.put_all(std::vector<std::uint8_t>(network.inner.begin(), network.inner.end()));
            write_halves(task, halves);
        },
        [&](PayloadReader& result) {
            if (const Limbs part = result.get_all<Limb>(); total && part.size() == total->size()) {
                add_limbs(total->data(), part.data(), part.size());
            } else {
                total.reset();
            }
        });
    return total;
}

void run_tour_task(TaskKind kind, PayloadReader& task, PayloadWriter& result,
                   Resources& resources) {
    if (kind == TaskKind::tour_join) {
        run_join_task(task, result, resources);
        return;
    }
    with_frontier(task.get<std::uint64_t>(), [&]<class Frontier>(Frontier) {
        Sweeper<Frontier>(resources, default_task_states).run_task(task, result);
    });
}

}  // namespace knightgraph::counting
