#include "src/server/http.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <exception>
#include <string_view>
#include <utility>
#include <vector>

// Boost 1.74 would look for std::result_of, which libc++ has removed.
#define BOOST_ASIO_HAS_STD_INVOKE_RESULT 1

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/format.h>

#include <knightgraph/text.hpp>

namespace knightgraph::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using Failure = boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Request = http::request<http::string_body>;

constexpr std::uint16_t usual_port = 8064;
constexpr std::uint32_t most_header_bytes = 32 << 10;  // Other local servers' cookies come too.
constexpr std::uint64_t most_body_bytes = 16 << 10;
constexpr std::size_t most_connections = 64;
constexpr std::chrono::seconds time_to_transfer{5};
constexpr std::chrono::milliseconds tick{50};

Reply refusal(http::status status, std::string message) {
    return {.body = std::move(message), .status = static_cast<unsigned>(status)};
}

/// Another site's page can reach this port too. A name of its own that leads here shows in `Host`,
/// and its scripts and forms show in `Origin`.
bool is_from_own_page(const Request& request, std::uint16_t port) {
    const auto value = [&](http::field name) {
        return to_lower({request[name].data(), request[name].size()});
    };
    const std::string host = value(http::field::host);
    const std::string suffix = port == 80 ? "" : fmt::format(":{}", port);
    const std::size_t origins = request.count(http::field::origin);
    return request.count(http::field::host) == 1 &&
           (host == "127.0.0.1" + suffix || host == "localhost" + suffix) &&
           (origins == 0 || (origins == 1 && value(http::field::origin) == "http://" + host));
}

Reply guarded_answer(const Route& route, const std::string& body, const Control& control) {
    try {
        Budget(control).check();
        return route.answer(body, control);
    } catch (const StoppedError& stopped) {
        return refusal(
            http::status::service_unavailable,
            stopped.reason() == StopReason::time_limit
                ? fmt::format("that takes more than {} seconds; use a smaller board or a "
                              "simpler piece",
                              route.time_limit.count())
                : stopped.message(control.spelling));
    } catch (const Error& error) {
        return refusal(http::status::bad_request, error.message(control.spelling));
    } catch (const std::exception& error) {
        return refusal(http::status::internal_server_error, error.what());
    }
}

/// What the connections of one run share.
struct Service {
    const Routes& routes;
    std::uint16_t port;
    Control limits;
    asio::thread_pool quick_workers;
    asio::thread_pool slow_workers;
};

/// One request and its reply. Only `answer` runs on a worker; the rest is on the serving thread.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Tcp::socket socket, asio::io_context& context, Service& service)
        : socket_(std::move(socket)), context_(context), service_(service) {
        parser_.header_limit(most_header_bytes);
        parser_.body_limit(most_body_bytes);
    }

    void read() {
        // The header comes first because Boost 1.74 overlooks the body limit in a single read.
        http::async_read_header(
            socket_, buffer_, parser_, [self = shared_from_this()](Failure failure, std::size_t) {
                if (failure) {
                    self->dispatch(failure);
                    return;
                }
                http::async_read(self->socket_, self->buffer_, self->parser_,
                                 [self](Failure later, std::size_t) { self->dispatch(later); });
            });
    }

    [[nodiscard]] bool is_overdue() const { return Clock::now() > deadline_; }

    void close() {
        is_abandoned_ = true;
        Failure ignored;
        socket_.close(ignored);  // NOLINT(bugprone-unused-return-value)
    }

private:
    void dispatch(Failure failure) {
        if (is_abandoned_) {
            return;
        }
        watch();
        const Request& request = parser_.get();
        if (failure == http::error::body_limit || failure == http::error::header_limit ||
            failure == http::error::buffer_overflow) {
            write(refusal(http::status::payload_too_large,
                          "the request is too long; shorten the size or the piece"));
        } else if (failure) {
            write(refusal(http::status::bad_request, "this is no HTTP request"));
        } else if (!is_from_own_page(request, service_.port)) {
            write(refusal(http::status::forbidden,
                          fmt::format("this server answers only its own page; open "
                                      "http://127.0.0.1:{}/",
                                      service_.port)));
        } else {
            const std::string target(request.target());
            schedule(std::string(request.method_string()) + ' ' +
                     target.substr(0, target.find('?')));
        }
    }

    void schedule(const std::string& name) {
        const auto found = service_.routes.find(name);
        if (found == service_.routes.end()) {
            write(refusal(http::status::not_found, "there is no such page; the explorer is at /"));
            return;
        }
        const Route& route = found->second;
        const Clock::time_point due = Clock::now() + route.time_limit;
        deadline_ = due + time_to_transfer;
        asio::post(route.is_slow ? service_.slow_workers : service_.quick_workers,
                   [self = shared_from_this(), &route, due]() mutable {
                       Reply reply = self->answer(route, due);
                       asio::io_context& context = self->context_;
                       asio::post(context,
                                  [owner = std::move(self), ready = std::move(reply)]() mutable {
                                      owner->write(std::move(ready));
                                  });
                   });
    }

    [[nodiscard]] Reply answer(const Route& route, Clock::time_point due) const {
        Control control = service_.limits;
        control.time_limit = due - Clock::now();
        control.should_stop = [this] { return is_abandoned_.load(); };
        return guarded_answer(route, parser_.get().body(), control);
    }

    /// Reads on until the client leaves. That ends its work, and no unread byte resets the reply.
    void watch() {
        socket_.async_read_some(asio::buffer(discarded_),
                                [self = shared_from_this()](Failure failure, std::size_t) {
                                    if (failure) {
                                        self->is_abandoned_ = true;
                                    } else {
                                        self->watch();
                                    }
                                });
    }

    void write(Reply reply) {
        deadline_ = Clock::now() + time_to_transfer;
        response_.result(reply.status);
        response_.keep_alive(false);
        response_.set(http::field::content_type, reply.type + "; charset=utf-8");
        response_.set(http::field::cache_control, "no-cache");
        response_.set(http::field::x_frame_options, "DENY");
        response_.set("X-Content-Type-Options", "nosniff");
        response_.body() = std::move(reply.body);
        response_.prepare_payload();
        http::async_write(socket_, response_,
                          [self = shared_from_this()](Failure failure, std::size_t) {
                              // NOLINTNEXTLINE(bugprone-unused-return-value)
                              self->socket_.shutdown(Tcp::socket::shutdown_send, failure);
                          });
    }

    Tcp::socket socket_;
    asio::io_context& context_;
    Service& service_;
    Clock::time_point deadline_ = Clock::now() + time_to_transfer;
    std::atomic<bool> is_abandoned_ = false;
    boost::beast::flat_buffer buffer_{most_header_bytes + most_body_bytes};
    http::request_parser<http::string_body> parser_;
    http::response<http::string_body> response_;
    std::array<char, 4096> discarded_{};
};

/// Accepts connections while there is room, and drops those that are overdue.
class Reception {
public:
    Reception(Tcp::acceptor& acceptor, asio::io_context& context, Service& service)
        : acceptor_(acceptor), context_(context), service_(service) {}
    Reception(const Reception&) = delete;
    Reception& operator=(const Reception&) = delete;

    /// Leaves no handler behind that could outlive the service.
    ~Reception() {
        is_closing_ = true;
        Failure ignored;
        acceptor_.cancel(ignored);  // NOLINT(bugprone-unused-return-value)
        drop_overdue();
        service_.quick_workers.join();
        service_.slow_workers.join();
        context_.restart();
        context_.run();
    }

    void serve_a_while() {
        drop_overdue();
        accept();
        context_.restart();
        const auto busy = asio::make_work_guard(context_);
        context_.run_for(tick);
    }

private:
    void drop_overdue() {
        for (const auto& known : connections_) {
            if (const auto open = known.lock(); open && (is_closing_ || open->is_overdue())) {
                open->close();
            }
        }
    }

    void accept() {
        std::erase_if(connections_, [](const auto& known) { return known.expired(); });
        if (connections_.size() >= most_connections || std::exchange(is_accepting_, true)) {
            return;
        }
        acceptor_.async_accept([this](Failure failure, Tcp::socket socket) {
            is_accepting_ = false;
            if (!failure && !is_closing_) {
                const auto open =
                    std::make_shared<Connection>(std::move(socket), context_, service_);
                connections_.push_back(open);
                open->read();
                accept();
            }
        });
    }

    Tcp::acceptor& acceptor_;
    asio::io_context& context_;
    Service& service_;
    std::vector<std::weak_ptr<Connection>> connections_;
    bool is_accepting_ = false;
    bool is_closing_ = false;
};

}  // namespace

struct HttpServer::Listener {
    asio::io_context context;
    Tcp::acceptor acceptor{context};

    Failure listen(std::uint16_t port) {
        try {
            acceptor = Tcp::acceptor(context, {asio::ip::address_v4::loopback(), port});
            return {};
        } catch (const boost::system::system_error& error) {
            return error.code();
        }
    }
};

HttpServer::HttpServer(std::optional<std::uint64_t> port)
    : listener_(std::make_unique<Listener>()) {
    constexpr std::uint64_t last_port = 65535;
    if (port > last_port) {
        throw InputError(fmt::format("there is no port {}; give {} from 0 to {}", *port,
                                     mention("port"), last_port));
    }
    Failure failure = listener_->listen(static_cast<std::uint16_t>(port.value_or(usual_port)));
    if (failure && !port) {
        failure = listener_->listen(0);
    }
    if (failure) {
        throw InputError(fmt::format(
            "the port {} {}; give another, or {} for a free one", port.value_or(0),
            failure == asio::error::address_in_use ? "is taken"
                                                   : "cannot be used (" + failure.message() + ")",
            mention("port", "0")));
    }
}

HttpServer::~HttpServer() = default;

std::uint16_t HttpServer::port() const { return listener_->acceptor.local_endpoint().port(); }

void HttpServer::run(const Routes& routes, Budget& budget) {
    constexpr std::uint64_t usual_memory = 512 << 20;
    const Control whole = budget.remaining();
    const Control each{
        .memory_limit = whole.memory_limit.value_or(std::min(usual_memory, budget.memory_limit())),
        .threads = 1,
        .spelling = whole.spelling};
    const std::size_t workers = std::min(budget.threads(), 2U);
    Service service{routes, port(), each, asio::thread_pool(workers), asio::thread_pool(workers)};
    Reception reception(listener_->acceptor, listener_->context, service);
    while (!budget.exhausted()) {
        reception.serve_a_while();
    }
}

}  // namespace knightgraph::server
