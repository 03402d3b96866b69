#include <chrono>
#include <string>

#include <gtest/gtest.h>

#include <knightgraph/explorer_server.hpp>

namespace knightgraph {
namespace {

TEST(ExplorerServer, HoldsItsPortUntilItIsDestroyed) {
    const Graph graph = make_graph(Board::parse("4"), Piece::knight());
    ExplorerServerOptions same;
    {
        ExplorerServer server(graph, {.port = 0});
        same.port = server.port();
        EXPECT_EQ(server.address(), "http://127.0.0.1:" + std::to_string(server.port()) + "/");
        EXPECT_EQ(server.run({.time_limit = std::chrono::milliseconds(1)}), StopReason::time_limit);
        int asked = 0;
        EXPECT_EQ(server.run({.should_stop = [&] { return ++asked > 1; }}),
                  StopReason::interrupted);
        EXPECT_THROW(ExplorerServer(graph, same), InputError);
    }
    EXPECT_EQ(ExplorerServer(InfiniteBoard(Piece::knight()), same).port(), same.port);
}

}  // namespace
}  // namespace knightgraph
