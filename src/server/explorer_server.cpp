// The page asks with a JSON object of texts: `size`, `piece`, `topology` and `holes`, as they stand
// in its address. Each goes to a parser of values, and none can name a file.

#include <knightgraph/explorer_server.hpp>

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <knightgraph/explorer_page.hpp>
#include <knightgraph/text.hpp>

#include "analysis/explorer/parts.hpp"
#include "src/server/http.hpp"

namespace knightgraph {
namespace {

constexpr std::chrono::seconds time_for_a_board{10};
constexpr std::chrono::seconds time_for_a_search{60};
constexpr std::size_t longest_served_piece = 200;
/// The one gluing of two axes that `Topology` does not name.
constexpr const char* glued_rows = "rows";

/// What the visitor can change.
struct Settings {
    std::optional<Board> board;  ///< Empty for the infinite one.
    Piece piece;
};

std::string topology_text(const Board& board) {
    if (board.has_twist()) {
        return board.wraps(0) ? "klein" : "mobius";
    }
    if (board.wraps(1)) {
        return board.wraps(0) ? "torus" : "cylinder";
    }
    return board.wraps(0) ? glued_rows : "plane";
}

Record settings_record(const Settings& settings) {
    const Board board = settings.board.value_or(Board({1, 1}));
    std::vector<std::string> holes;
    for (const Cell hole : board.holes()) {
        holes.push_back(board.square_at(hole).name());
    }
    return Record()
        .set("size", settings.board ? board.sizes_text() : "infinite")
        .set("piece", settings.piece.name())
        .set("topology", topology_text(board))
        .set("holes", join(holes, "."));
}

/// The body of a request.
class Question {
public:
    explicit Question(const std::string& body)
        : fields_(nlohmann::json::parse(body, nullptr, false)) {
        const auto is_text = [](const nlohmann::json& value) { return value.is_string(); };
        if (!fields_.is_object() || !std::all_of(fields_.begin(), fields_.end(), is_text)) {
            throw InputError("the request is no JSON object of texts; reload the page");
        }
    }

    [[nodiscard]] Settings settings() const { return {board(), Piece::parse(text("piece"))}; }

    [[nodiscard]] std::optional<Square> square(const char* key) const {
        return text(key).empty() ? std::nullopt : std::optional(Square::parse(text(key)));
    }

private:
    [[nodiscard]] std::string text(const char* key) const { return fields_.value(key, ""); }

    [[nodiscard]] std::optional<Board> board() const {
        // After a change of size, what no longer fits is left out. The page says so.
        const bool is_resized = !text("resized").empty();
        const std::string topology = text("topology");
        const std::string hole_names = text("holes");
        if (to_lower(trim(text("size"))) == "infinite") {
            if (!is_resized && (topology != "plane" || !hole_names.empty())) {
                throw InputError("the infinite board has no holes and cannot wrap; give sizes");
            }
            return std::nullopt;
        }
        const Board plain = Board::parse(text("size"));
        require_explorable(plain);
        std::vector<Square> holes;
        for (const std::string_view name : split(hole_names, ".")) {
            if (Square hole = Square::parse(name); !is_resized || plain.in_bounds(hole)) {
                holes.push_back(std::move(hole));
            }
        }
        return (topology == glued_rows ? plain.with_wrap({0})
                                       : plain.with_topology(parse_topology(topology)))
            .without(holes);
    }

    nlohmann::json fields_;
};

Record explorer_data(const Settings& settings, ExplorerPart part, const ExploreOptions& options,
                     const Control& control) {
    if (settings.piece.name().size() > longest_served_piece) {
        throw TooLargeError(
            fmt::format("the piece {} is too long to serve; use at most {} characters",
                        quote(settings.piece.name()), longest_served_piece));
    }
    Exploration found = settings.board
                            ? explore_part(make_graph(*settings.board, settings.piece, {}, control),
                                           part, options, control)
                            : explore_part(InfiniteBoard(settings.piece), part, options, control);
    if (part == ExplorerPart::board) {
        found.data.set("settings", settings_record(settings));
    }
    return std::move(found.data);
}

std::string page_text(const Record& data, const std::string& title) {
    StringOutput output;
    write_explorer_page(output, data, {title});
    return output.take();
}

std::string opening_page(const Settings& settings, const ExplorerServerOptions& options,
                         const Control& control) {
    Record data = explorer_data(settings, ExplorerPart::board, options.opening, control);
    data.set("editor", Record()
                           .set("pieces", Value::list_of(Piece::names()))
                           .set("has_own_title", !options.title.empty()));
    return page_text(data, options.title);
}

Settings settings_of(const Graph& graph) {
    if (!graph.has_piece()) {
        throw InputError(fmt::format(
            "{} needs a piece on a board, and these edges are the moves of none; give sizes or a "
            "mask",
            mention("serve")));
    }
    require_explorable(graph.board());
    return {graph.board(), graph.piece()};
}

}  // namespace

struct ExplorerServer::State {
    State(const Settings& settings, const ExplorerServerOptions& given, const Control& control)
        : options(given), page(opening_page(settings, given, control)), http(given.port) {}

    [[nodiscard]] server::Route route_to(ExplorerPart part) const {
        const auto answer = [this, part](const std::string& body, const Control& control) {
            const Question question(body);
            const Record data = explorer_data(
                question.settings(), part,
                {question.square("from"), question.square("to"), options.opening.window}, control);
            return part == ExplorerPart::all
                       ? server::Reply{page_text(data, options.title), "text/html"}
                       : server::Reply{to_json(data), "application/json"};
        };
        const bool is_slow = part != ExplorerPart::board;
        return {answer, is_slow ? time_for_a_search : time_for_a_board, is_slow};
    }

    ExplorerServerOptions options;
    std::string page;
    server::HttpServer http;
};

ExplorerServer::ExplorerServer(const Graph& graph, const ExplorerServerOptions& options,
                               const Control& control)
    : state_(std::make_unique<State>(settings_of(graph), options, control)) {}

ExplorerServer::ExplorerServer(const InfiniteBoard& board, const ExplorerServerOptions& options,
                               const Control& control)
    : state_(std::make_unique<State>(Settings{std::nullopt, board.piece()}, options, control)) {}

ExplorerServer::~ExplorerServer() = default;

std::uint16_t ExplorerServer::port() const { return state_->http.port(); }

std::string ExplorerServer::address() const { return fmt::format("http://127.0.0.1:{}/", port()); }

StopReason ExplorerServer::run(const Control& control) {
    const auto opening = [this](const std::string&, const Control&) {
        return server::Reply{state_->page, "text/html"};
    };
    Budget budget(control);
    state_->http.run({{"GET /", {opening, time_for_a_board}},
                      {"POST /board", state_->route_to(ExplorerPart::board)},
                      {"POST /tours", state_->route_to(ExplorerPart::tours)},
                      {"POST /domination", state_->route_to(ExplorerPart::domination)},
                      {"POST /page", state_->route_to(ExplorerPart::all)}},
                     budget);
    return budget.reason();
}

}  // namespace knightgraph
