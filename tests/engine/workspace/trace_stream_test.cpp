#include "engine/workspace/trace_stream.h"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read_until.hpp>
#include <gtest/gtest.h>

#include <thread>

#include "engine/workspace/trace.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {
namespace {

class Streaming : public testing::Test {
protected:
    asio::ip::tcp::socket connect() {
        const int before = stream_->clients();
        asio::ip::tcp::socket socket(context_);
        socket.connect({asio::ip::make_address(kLoopback), static_cast<std::uint16_t>(stream_->port())});
        while (stream_->clients() == before) {
            std::this_thread::yield();
        }
        return socket;
    }

    std::string read_line(asio::ip::tcp::socket& socket) {
        const std::size_t size = asio::read_until(socket, asio::dynamic_buffer(buffered_), '\n');
        std::string line = buffered_.substr(0, size);
        buffered_.erase(0, size);
        return line;
    }

    void tick() {
        runtime_.tick();
        stream_->send(runtime_.crowd());
    }

    asio::io_context context_;
    std::string buffered_;
    std::shared_ptr<TraceStream> stream_ = TraceStream::open(0).value();
    Runtime runtime_ = crowd_of(*bake(built_in_project({"Walk"})), Scenario::wander, 60);
};

TEST_F(Streaming, AClientThatJoinsLateGetsTheHeaderAndThenTheTracesLinesWithRotations) {
    tick();
    asio::ip::tcp::socket client = connect();
    tick();
    EXPECT_EQ(read_line(client), trace_header(runtime_.crowd().cast()));
    const std::string line = read_line(client);
    EXPECT_EQ(line, trace_line(runtime_.crowd(), true, true));
    EXPECT_NE(line.find(R"("rotations":[[)"), std::string::npos);
}

TEST_F(Streaming, AClientThatNeverReadsAndOneThatVanishesHoldUpNeitherTheCrowdNorTheOthers) {
    const asio::ip::tcp::socket stalled = connect();
    asio::ip::tcp::socket vanishing = connect();
    asio::ip::tcp::socket reader = connect();
    vanishing.close();
    tick();
    read_line(reader);
    // About 30 MB, far more than the system buffers for the stalled one.
    for (int line = 0; line < 300; ++line) {
        ASSERT_TRUE(read_line(reader).ends_with("]}]}\n"));
        tick();
    }
    EXPECT_EQ(stream_->clients(), 2);
}

TEST_F(Streaming, APortInUseAndAHostsNameAreErrors) {
    EXPECT_NE(TraceStream::open(stream_->port()).error().cause.find("cannot be opened"), std::string::npos);
    EXPECT_FALSE(TraceStream::open(0, "not an address"));
}

}  // namespace
}  // namespace throng::test
