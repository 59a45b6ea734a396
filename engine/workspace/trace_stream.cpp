#include "engine/workspace/trace_stream.h"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/post.hpp>
#include <asio/write.hpp>

#include <atomic>
#include <deque>
#include <list>
#include <thread>

#include "engine/workspace/trace.h"

namespace throng {
namespace {

using asio::ip::tcp;
using StreamText = std::shared_ptr<const std::string>;

/// That wait for one client, besides what the system buffers.
constexpr std::size_t kMostWaitingBytes = std::size_t{4} << 20;
constexpr auto kFarewell = std::chrono::milliseconds(500);

}  // namespace

/// All but the atomics belong to its thread.
class TraceStream::Server {
public:
    std::error_code listen(const tcp::endpoint& endpoint) {
        std::error_code error;
        const auto succeeds = [&error](const auto& step) { return step(), !error; };
        if (succeeds([&] { acceptor_.open(endpoint.protocol(), error); }) &&
#ifndef _WIN32  // There it would let two programs share the port.
            succeeds([&] { acceptor_.set_option(tcp::acceptor::reuse_address(true), error); }) &&
#endif
            succeeds([&] { acceptor_.bind(endpoint, error); }) &&
            succeeds([&] { acceptor_.listen(kMostStreamClients, error); })) {
            port = acceptor_.local_endpoint(error).port();
            accept();
            thread_ = std::thread([this] { context_.run(); });
        }
        return error;
    }

    ~Server() {
        stop();
    }

    void finish() {
        stop();
        std::error_code ignored;
        acceptor_.close(ignored);
        context_.restart();
        context_.run_for(kFarewell);
        has_room = false;
    }

    void post(StreamText header, StreamText line) {
        posted_bytes += line->size();
        asio::post(context_, [this, header = std::move(header), line = std::move(line)] {
            for (Client& client : clients_) {
                if (client.waiting_bytes < kMostWaitingBytes) {
                    if (std::exchange(client.header, header) != header) {
                        enqueue(client, header);
                    }
                    enqueue(client, line);
                }
            }
            count_clients();
            posted_bytes -= line->size();
        });
    }

    int port = 0;
    std::atomic<int> client_count = 0;
    std::atomic<bool> has_room = false;  ///< Some client has.
    std::atomic<std::size_t> posted_bytes = 0;
    StreamText latest_header;  ///< The sender's own.

private:
    struct Client {
        tcp::socket socket;
        StreamText header;  ///< The last that it was sent.
        std::deque<StreamText> waiting;
        std::size_t waiting_bytes = 0;
    };

    void stop() {
        context_.stop();
        if (thread_.joinable()) {
            thread_.join();
        }
    }

    void accept() {
        acceptor_.async_accept([this](std::error_code error, tcp::socket socket) {
            if (!error && clients_.size() < kMostStreamClients) {
                socket.set_option(tcp::no_delay(true), error);
                clients_.push_back({std::move(socket)});
                count_clients();
            }
            if (acceptor_.is_open()) {
                accept();
            }
        });
    }

    void enqueue(Client& client, const StreamText& text) {
        client.waiting.push_back(text);
        client.waiting_bytes += text->size();
        if (client.waiting.size() == 1) {
            write_next(client);
        }
    }

    void write_next(Client& client) {
        asio::async_write(client.socket, asio::buffer(*client.waiting.front()),
                          [this, &client](std::error_code error, std::size_t written) {
                              client.waiting.pop_front();
                              client.waiting_bytes -= written;
                              if (error) {
                                  clients_.remove_if([&](const Client& other) { return &other == &client; });
                              } else if (!client.waiting.empty()) {
                                  write_next(client);
                              }
                              count_clients();
                          });
    }

    void count_clients() {
        has_room = std::any_of(clients_.begin(), clients_.end(),
                               [](const Client& client) { return client.waiting_bytes < kMostWaitingBytes; });
        client_count = static_cast<int>(clients_.size());
    }

    asio::io_context context_;
    tcp::acceptor acceptor_{context_};
    std::list<Client> clients_;
    std::thread thread_;
};

Result<std::shared_ptr<TraceStream>> TraceStream::open(int port, const std::string& address) {
    std::error_code error;
    const asio::ip::address parsed = asio::ip::make_address(address, error);
    if (error || port < 0 || port > 65535) {
        return fail(
            "\"" + address + "\" with the port " + std::to_string(port) + " is no address to stream from.",
            "Give one of this machine's addresses as numbers, and a port from 1 to 65535.");
    }
    auto stream = std::make_shared<TraceStream>();
    error = stream->server_->listen({parsed, static_cast<std::uint16_t>(port)});
    if (error) {
        return fail("The port " + std::to_string(port) + " of " + address +
                        " cannot be opened: " + error.message() + ".",
                    "Choose another port, or close the program that uses it.");
    }
    return stream;
}

TraceStream::TraceStream() : server_(std::make_unique<Server>()) {}

TraceStream::~TraceStream() = default;

int TraceStream::port() const {
    return server_->port;
}

int TraceStream::clients() const {
    return server_->client_count;
}

void TraceStream::finish() {
    server_->finish();
}

void TraceStream::send(const Crowd& crowd, bool with_joints) {
    if (!server_->has_room || server_->posted_bytes >= kMostWaitingBytes) {
        return;
    }
    StreamText& header = server_->latest_header;
    if (std::string text = trace_header(crowd.cast()); !header || *header != text) {
        header = std::make_shared<const std::string>(std::move(text));
    }
    server_->post(header, std::make_shared<const std::string>(trace_line(crowd, with_joints, with_joints)));
}

}  // namespace throng
