#pragma once

// HTTP for one page on this machine, over Boost.Beast. That comes with the Boost that the library
// needs anyway, adds nothing to link, and can bound the size and the time of a request.

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "src/core/limits/budget.hpp"

namespace knightgraph::server {

struct Reply {
    std::string body;
    std::string type = "text/plain";
    unsigned status = 200;
};

struct Route {
    /// Runs on a worker, with the request's body. The `Control` stops it when its time is up or its
    /// client has gone. What it throws becomes a reply with the message.
    std::function<Reply(const std::string& body, const Control& control)> answer;
    std::chrono::seconds time_limit;  ///< The wait for a worker included.
    bool is_slow = false;             ///< Slow routes have workers of their own.
};

/// By method and target: "GET /". A request is only ever compared with these.
using Routes = std::map<std::string, Route>;

class HttpServer {
public:
    /// Listens on 127.0.0.1; see `ExplorerServerOptions::port`.
    explicit HttpServer(std::optional<std::uint64_t> port);
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    [[nodiscard]] std::uint16_t port() const;
    /// Serves until the budget is exhausted, and then drops every connection.
    void run(const Routes& routes, Budget& budget);

private:
    struct Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace knightgraph::server
