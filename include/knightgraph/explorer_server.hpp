#pragma once

// The explorer behind a local web server, so that its visitor can change the board and the piece.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include <knightgraph/explorer.hpp>

namespace knightgraph {

/// Where to listen, and what the page shows when it opens.
struct ExplorerServerOptions {
    /// 0 picks a free port. By default it is 8064 if that is free, so that links outlast a restart.
    std::optional<std::uint64_t> port = {};
    ExploreOptions opening = {};
    std::string title = {};  ///< Plain text. By default it names the piece and the board.
};

/// Serves an editable explorer on 127.0.0.1. It answers its own page alone, and reads no file.
class ExplorerServer {
public:
    /// Computes the opening page and takes the port. Throws as `explore` does, and `InputError` for
    /// a graph without a piece or a port that cannot be had.
    explicit ExplorerServer(const Graph& graph, const ExplorerServerOptions& options = {},
                            const Control& control = {});
    /// Opens on a window of the infinite board.
    explicit ExplorerServer(const InfiniteBoard& board, const ExplorerServerOptions& options = {},
                            const Control& control = {});
    ExplorerServer(const ExplorerServer&) = delete;
    ExplorerServer& operator=(const ExplorerServer&) = delete;
    ~ExplorerServer();  ///< Gives up the port.

    /// The port that it holds.
    [[nodiscard]] std::uint16_t port() const;
    /// For the browser: "http://127.0.0.1:8064/".
    [[nodiscard]] std::string address() const;

    /// Answers requests until `should_stop` or the time limit ends it, and tells which did.
    /// The memory limit holds for each request, and is 512 MB by default.
    StopReason run(const Control& control = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace knightgraph
