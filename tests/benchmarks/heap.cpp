#include "tests/benchmarks/heap.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

namespace {

std::atomic<std::int64_t> allocation_count{0};
std::atomic<std::int64_t> live_bytes{0};
std::atomic<std::int64_t> most_bytes{0};

/// Lies just before the memory that is handed out.
struct BlockHeader {
    void* block;
    std::int64_t bytes;
};

void* take_block(std::size_t bytes, std::size_t alignment) {
    std::size_t room = bytes + alignment;
    const BlockHeader header{std::malloc(sizeof(BlockHeader) + room), static_cast<std::int64_t>(bytes)};
    if (header.block == nullptr) {
        throw std::bad_alloc();
    }
    void* memory = static_cast<BlockHeader*>(header.block) + 1;
    std::align(alignment, bytes, memory, room);
    std::memcpy(static_cast<BlockHeader*>(memory) - 1, &header, sizeof header);
    ++allocation_count;
    most_bytes = std::max(most_bytes.load(), live_bytes += header.bytes);
    return memory;
}

void give_block_back(void* memory) {
    if (memory != nullptr) {
        BlockHeader header{};
        std::memcpy(&header, static_cast<BlockHeader*>(memory) - 1, sizeof header);
        live_bytes -= header.bytes;
        std::free(header.block);
    }
}

}  // namespace

// The forms for arrays and those that do not throw call these.
void* operator new(std::size_t bytes) {
    return take_block(bytes, alignof(std::max_align_t));
}

void* operator new(std::size_t bytes, std::align_val_t alignment) {
    return take_block(bytes, std::max(static_cast<std::size_t>(alignment), alignof(std::max_align_t)));
}

void operator delete(void* memory) noexcept {
    give_block_back(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    give_block_back(memory);
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    give_block_back(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
    give_block_back(memory);
}

namespace throng::bench {

HeapUse heap_use() {
    return {allocation_count, live_bytes, most_bytes.exchange(live_bytes)};
}

}  // namespace throng::bench
