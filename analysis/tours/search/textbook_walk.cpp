#include "analysis/tours/search/textbook_walk.hpp"

#include <numeric>

#include "analysis/tours/wording.hpp"
#include "src/graph/displacement.hpp"

namespace knightgraph::tours {

TextbookWalk::TextbookWalk(const Graph& graph, const TourStepOptions& options, Meter& meter)
    : graph_(graph),
      options_(options),
      meter_(meter),
      cursor_(graph),
      visited_(graph.vertex_count()),
      origin_(graph.has_board() ? graph.board().dimension() : 0) {
    path_.reserve(graph.vertex_count());
    tried_.reserve(graph.vertex_count());
    advance(options.start);
}

void TextbookWalk::advance(Vertex vertex) {
    path_.push_back(vertex);
    tried_.push_back(0);
    visited_[vertex] = true;
}

bool TextbookWalk::complete() const {
    return path_.size() == graph_.vertex_count() &&
           options_.end.value_or(path_.back()) == path_.back() &&
           (!options_.closed ||
            (path_.size() >= 3 && graph_.adjacent(path_.back(), path_.front())));
}

// A move's key is the size of each part, then the signs from the last axis back. On a wrapped axis
// a move counts as going the shorter way round.
void TextbookWalk::order_moves(Vertex from) {
    const Board& board = graph_.board();
    const std::size_t axes = board.dimension();
    board.coordinates_at(graph_.cell(from), origin_);
    keys_.resize(2 * axes * moves_.size());
    const auto key = [&](std::size_t move) {
        return std::span(keys_).subspan(2 * axes * move, 2 * axes);
    };
    for (std::size_t move = 0; move < moves_.size(); ++move) {
        const std::span<Coordinate> parts = key(move);
        board.coordinates_at(graph_.cell(moves_[move]), parts.first(axes));
        subtract_on_board(board, origin_, parts.first(axes));
        for (std::size_t axis = 0; axis < axes; ++axis) {
            const Coordinate part = parts[axis];
            parts[axis] = std::abs(part);
            parts[2 * axes - 1 - axis] = part < 0 ? 1 : 0;
        }
    }
    order_.resize(moves_.size());
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    std::ranges::sort(order_, [&](std::size_t one, std::size_t other) {
        return std::lexicographical_compare(key(one).begin(), key(one).end(), key(other).begin(),
                                            key(other).end());
    });
    for (std::size_t& move : order_) {
        move = moves_[move];
    }
    std::copy(order_.begin(), order_.end(), moves_.begin());
}

std::span<const Vertex> TextbookWalk::untried() {
    const bool last_move = path_.size() + 1 == graph_.vertex_count();
    const auto around = cursor_(path_.back());
    meter_.check(8 * around.size() + 1);
    moves_.clear();
    std::ranges::copy_if(around, std::back_inserter(moves_), [&](Vertex next) {
        return !visited_[next] && (last_move || next != options_.end);
    });
    if (graph_.has_board()) {
        order_moves(path_.back());
    }
    return std::span(moves_).subspan(tried_.back());
}

std::vector<TourCandidate> TextbookWalk::candidates() {
    const std::span<const Vertex> moves = untried();
    std::vector<TourCandidate> found;
    found.reserve(moves.size());
    for (const Vertex next : moves) {
        const auto around = cursor_(next);
        meter_.check(around.size());
        const auto onward =
            std::ranges::count_if(around, [&](Vertex square) { return !visited_[square]; });
        found.push_back({{}, next, static_cast<std::uint32_t>(onward)});
    }
    return found;
}

bool TextbookWalk::step() {
    if (options_.method == TourMethod::warnsdorff) {
        const std::vector<TourCandidate> choices = candidates();
        const auto fewest = std::ranges::min_element(choices, {}, &TourCandidate::onward_moves);
        if (fewest != choices.end()) {
            advance(fewest->vertex);
        }
        return !choices.empty();
    }
    if (const std::span<const Vertex> moves = untried(); !moves.empty()) {
        advance(moves.front());
        return true;
    }
    if (path_.size() == 1 || complete()) {
        return false;
    }
    visited_[path_.back()] = false;
    path_.pop_back();
    tried_.pop_back();
    ++tried_.back();
    return true;
}

namespace {

std::string stall_reason(const Graph& graph, const Path& path) {
    if (path.size() == graph.vertex_count()) {
        return say(
            graph.has_board(),
            "Warnsdorff's rule visits every square, but ends on {}, which is not a move from {}.",
            graph.name(path.back()), graph.name(path.front()));
    }
    return say(graph.has_board(), "Warnsdorff's rule stalls on {} after {} of {} squares.",
               graph.name(path.back()), path.size(), graph.vertex_count());
}

/// Whether a tour was found from one start. Otherwise `result.partial` is the longest path so far.
bool walk_from(const Graph& graph, const TourStepOptions& options, Meter& meter, Tour& result) {
    TextbookWalk walk(graph, options, meter);
    // A longer path is copied only from where it leaves the last copy.
    std::size_t shared = 0;
    const auto keep_if_longer = [&] {
        if (walk.path().size() > result.partial.size()) {
            result.partial.resize(shared);
            result.partial.insert(result.partial.end(),
                                  walk.path().begin() + static_cast<std::ptrdiff_t>(shared),
                                  walk.path().end());
            shared = walk.path().size();
        }
    };
    do {
        shared = std::min(shared, walk.path().size());
        keep_if_longer();
    } while (walk.step());
    if (walk.complete()) {
        result.vertices = walk.take_path();
        result.exists = true;
    }
    return result.exists == true;
}

}  // namespace

void walk_by_textbook(const Graph& graph, const TourOptions& options, Budget& budget,
                      Tour& result) {
    budget.require_memory(2 * TextbookWalk::bytes_per_square * graph.vertex_count(), "this method");
    Meter meter(budget);
    const Vertex first =
        options.start.value_or(options.end == 0 && graph.vertex_count() > 1 ? 1 : 0);
    TourStepOptions walk{
        .method = options.method, .start = first, .end = options.end, .closed = options.closed};
    if (options.method == TourMethod::warnsdorff) {
        if (walk_from(graph, walk, meter, result)) {
            result.reason = "Found by Warnsdorff's rule.";
        } else {
            result.reason = stall_reason(graph, result.partial);
            result.stop = StopReason::gave_up;
        }
        return;
    }
    const bool one_start = options.start || (options.closed && !options.end);
    for (; walk.start < (one_start ? first + 1 : graph.vertex_count()); ++walk.start) {
        if (walk_from(graph, walk, meter, result)) {
            result.reason = "Found by backtracking.";
            return;
        }
    }
    result.exists = false;
    result.reason = "Backtracking has tried every path, and none is such a tour.";
}

}  // namespace knightgraph::tours
