// Sends the trace's lines over TCP, with joint rotations. docs/streaming.md says what a client gets.
#pragma once

#include <memory>
#include <string>

#include "engine/core/result.h"

namespace throng {

class Crowd;

inline constexpr const char* kLoopback = "127.0.0.1";
inline constexpr int kMostStreamClients = 16;

/// Sockets are served by a thread of its own. A client that falls behind misses whole lines.
class TraceStream {
public:
    /// `address` is a number, not a host's name. With the port 0, the system picks one.
    static Result<std::shared_ptr<TraceStream>> open(int port, const std::string& address = kLoopback);

    TraceStream();
    ~TraceStream();

    int port() const;
    int clients() const;
    /// Call it after a tick. It never waits, and costs nothing unless a client has room for a line.
    void send(const Crowd& crowd, bool with_joints = true);
    /// Ends the stream, after waiting half a second at most for clients to take what is left.
    void finish();

private:
    class Server;
    std::unique_ptr<Server> server_;
};

}  // namespace throng
